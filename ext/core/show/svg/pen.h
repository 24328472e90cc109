/* Writes the text of an SVG: markup with numbers in it, and words for a reader. */
#ifndef FIRE_PEN_H
#define FIRE_PEN_H

#include "core/show/svg/picture.h"

/* Goes in every id and animation's name, so that pictures in one page share none. Once the picture
 * is whole, it is replaced by a hash of the text. */
#define FIRE_PICTURE_NAME "~~~~~~~~"

/* In UTF-8, a middle dot between two phrases. */
#define FIRE_DOT " \xc2\xb7 "

/* As fire_print, with only %%, %s, %d, %f and %.0f to %.9f. A fraction is written with a point in
 * every locale, and without zeros at its end. */
void fire_emit(fire_output *output, const char *format, ...) FIRE_PRINTF(2);

/* Writes any text so that it stays text. */
void fire_emit_text(fire_output *output, const char *text);

/* A line of plain text, with room for two times and their units. All zeros is empty. */
typedef struct {
  char text[1200];
} fire_phrase;

void fire_add_words(fire_phrase *words, const char *format, ...) FIRE_PRINTF(2);

/* Every time that is shown comes from one of these, on the scale of the option "labels". They give
 * "5", "minutes" and "5 minutes". */
fire_phrase fire_bare_time(const fire_picture *picture, int64_t minutes);
const char *fire_unit(const fire_picture *picture);
fire_phrase fire_duration(const fire_picture *picture, int64_t minutes);

/* In pixels: room enough for ordinary words in the picture's usual type, in any common typeface. */
int32_t fire_text_width(const char *text);

#endif
