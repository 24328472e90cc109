/* How a source is written, which is found once, and a reader for each format. */
#ifndef FIRE_SOURCE_H
#define FIRE_SOURCE_H

#include "core/import/sheet.h"
#include "core/read/stretch.h"

typedef struct fire_source fire_source;

/* Puts every value and row end on the sheet. It runs twice. */
typedef fire_status fire_source_reader(const fire_source *source, fire_sheet *sheet);

struct fire_source {
  fire_source_reader *read;
  fire_lines lines;  /* Without any wrapping or header. */
  int64_t cols;      /* The width that the caller or a header gave, or 0. */
  bool flat;         /* Its values are cut into rows of `cols`, whatever its lines or items. */
  int64_t rows;      /* That a raster's header gave. */
  uint8_t separator; /* Of lines of values, as in fire_fields. */
  bool doubled_ends; /* Its line ends were CR CR LF, which decode as two. */
};

/* Start with the decoded `lines`, `cols` and `doubled_ends`, and the rest zero. */
fire_status fire_find_source_format(const fire_legend *legend, fire_source *source);

fire_status fire_import_array(const fire_source *source, fire_sheet *sheet);
fire_status fire_import_raster(const fire_source *source, fire_sheet *sheet);
fire_status fire_import_lines(const fire_source *source, fire_sheet *sheet);

/* Moves `lines` past a raster's header, and notes what it says. */
fire_status fire_read_raster_header(fire_source *source);

/* Puts each character of the text on the sheet. */
fire_status fire_put_characters(fire_sheet *sheet, fire_span text);

#endif
