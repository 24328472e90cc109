/* Recognises the other kinds of file that people pass as maps, so that a message can name them. */
#include "core/read/input.h"
#include "core/read/json.h"

#define IMAGE_ADVICE " image; save its pixels as rows of numbers, and read those with fire_import"

/* Other binary files are refused too, as bytes that are not text. */
static const struct {
  const char *signature, *description;
} binary_files[] = {
    {"\x89PNG", "a PNG" IMAGE_ADVICE},
    {"\xff\xd8\xff", "a JPEG" IMAGE_ADVICE},
    {"\x93NUMPY", "a NumPy file; write it with np.savetxt, and read that with fire_import"},
    {"PK\3\4", "a ZIP archive, such as an Excel workbook; unpack it, or save the sheet as CSV"},
};

/* Netpbm's images start with P and a digit, and then their width and height, among white space and
 * comments. A drawing that is two columns wide can start so too, but it holds no space. */
static bool is_netpbm(fire_span text) {
  int64_t number = 0;
  if (!fire_holds(text, ' ') || !fire_take(&text, "P") || !fire_take_integer(&text, &number))
    return false;
  for (int sides = 0; sides < 2; sides += fire_take_integer(&text, &number)) {
    if (!fire_take(&text, " ") && !fire_take(&text, "\n")) return false;
    if (fire_starts_with(text, '#')) fire_take_until(&text, "\n");
  }
  return true;
}

/* Whether one of the first lines, which all start with a letter, starts with the key and then one
 * of the bytes in `after`. */
static bool has_header_key(fire_lines lines, const char *key, const char *after) {
  enum { MOST_KEYS = 16 }; /* The headers have fewer than ten. */
  fire_span line;
  for (int i = 0; i < MOST_KEYS && fire_next_filled_line(&lines, &line); i++) {
    if (!fire_is_ascii_letter(*line.at)) break;
    if (fire_take_word(&line, key)) return !fire_is_empty(line) && fire_is_one_of(*line.at, after);
  }
  return false;
}

static bool is_xml(fire_span text) {
  if (fire_take(&text, "<?xml")) return true;
  if (!fire_take(&text, "<") || !fire_ends_with(text, '>')) return false;
  fire_span last_tag = {text.end - 1, text.end};
  while (last_tag.at > text.at && *last_tag.at != '<' && fire_size(last_tag) < FIRE_LONGEST_WORD)
    last_tag.at--;
  return fire_take(&text, "!--") ||
         (fire_take(&last_tag, "</") && fire_is_ascii_letter(*last_tag.at)) ||
         (fire_is_ascii_letter(*text.at) &&
          (fire_holds(fire_front(text, FIRE_LONGEST_WORD), '=') || fire_take_word(&text, "map") ||
           fire_take_word(&text, "data")));
}

static const char *describe_file(fire_context *context, fire_span text) {
  for (size_t i = 0; i < sizeof binary_files / sizeof *binary_files; i++)
    if (fire_take(&text, binary_files[i].signature)) return binary_files[i].description;
  text = fire_trim_lines(context, text);
  const fire_lines lines = {.context = context, .rest = text};
  if (has_header_key(lines, "north", ":") && has_header_key(lines, "south", ":"))
    return "a GRASS grid; remove its header or save it as an ESRI ASCII raster, and read that with "
           "fire_import";
  if (is_xml(text))
    return "XML; take one layer out for fire_import, as the recipe tiled_tmx.sql does";
  fire_span start = fire_front(text, FIRE_LONGEST_WORD);
  if (is_netpbm(start)) return "a PBM, PGM or PPM" IMAGE_ADVICE;
  if (fire_json_take(&start, '{') && fire_json_take(&start, '"') && fire_holds(start, ':'))
    return "a JSON object; pick one layer's array with json_extract, and read that with "
           "fire_import";
  return NULL;
}

fire_status fire_refuse_foreign(fire_context *context, const char *name, fire_span text) {
  const char *description = describe_file(context, text);
  return description ? fire_fail(context, "the %s is %s", name, description) : FIRE_OK;
}

bool fire_is_raster(fire_lines lines) {
  return has_header_key(lines, "ncols", " \t") || has_header_key(lines, "nrows", " \t");
}

bool fire_is_moving_ai(fire_lines lines) {
  return has_header_key(lines, "type", " ") && has_header_key(lines, "height", " ") &&
         has_header_key(lines, "width", " ");
}
