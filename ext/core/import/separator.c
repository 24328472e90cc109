/* Finds what separates the values on a source's lines. A character that the legend names is never
 * a separator. */
#include "core/import/source.h"

static bool may_separate(const fire_source *source, uint8_t byte) {
  return !fire_is_in_legend(source->legend, byte) && fire_holds(source->lines.rest, byte);
}

/* Whether the line has this separator outside quotes. A tab counts only between two values, since
 * at a line's end or beside another separator it may be padding. */
static bool separates_line(uint8_t separator, fire_span line, bool quoting) {
  bool quoted = false, after_value = false, after_tab = false;
  if (!fire_holds(line, separator)) return false;
  for (; !fire_is_empty(line); line.at++) {
    const uint8_t byte = *line.at;
    after_tab |= byte == '\t' && after_value && !quoted;
    if (byte == '\t' || byte == ' ') continue;
    quoted ^= quoting && byte == '"';
    after_value = quoted || (byte != ';' && byte != ',');
    if (separator == '\t' ? after_tab && after_value : byte == separator && !quoted) return true;
    after_tab = false;
  }
  return false;
}

/* The first line that has a separator decides. Tabs come before semicolons, and those before
 * commas, because a value between semicolons may hold a decimal comma. */
static uint8_t find_punctuation(const fire_source *source) {
  uint8_t choices[3], count = 0;
  for (const char *choice = "\t;,"; *choice; choice++)
    if (may_separate(source, (uint8_t)*choice)) choices[count++] = (uint8_t)*choice;
  fire_lines lines = source->lines;
  for (fire_span line; count > 0 && fire_next_line(&lines, &line);)
    for (int i = 0; i < count; i++)
      if (separates_line(choices[i], line, !fire_is_in_legend(source->legend, '"')))
        return choices[i];
  return 0;
}

/* White space separates values if all are numbers, or all are characters one space apart. */
static uint8_t find_white_space(const fire_source *source) {
  bool numbers = true, characters = true, several = false;
  fire_lines lines = source->lines;
  fire_cells cells;
  for (fire_span line; fire_next_filled_line(&lines, &line);) {
    fire_start_cells(&cells, fire_source_dialect(source->legend, ' '), line);
    for (fire_span value; fire_next_cell(&cells, &value);) {
      double unused;
      several |= cells.gap > 0;
      numbers = numbers && (fire_is_number(value) || fire_read_non_finite(value, &unused));
      characters = characters && cells.gap <= 1 && fire_is_one_character(value);
      if (cells.has_bad_quote || (!numbers && !characters)) return 0;
    }
  }
  if (!several && may_separate(source, '\t')) return '\t';
  return (several || (source->given_cols && numbers)) && !fire_is_in_legend(source->legend, ' ')
             ? ' '
             : 0;
}

/* A word with a digit suggests a table. A named character inside a longer word shows a drawing. */
typedef enum { PLAIN_WORD, TABLE_WORD, DRAWN_WORD } word_hint;

static word_hint hint_of_word(const fire_legend *legend, fire_span word) {
  if (fire_size(word) > FIRE_LONGEST_WORD) return DRAWN_WORD;
  if (fire_is_number(word)) return TABLE_WORD;
  word_hint hint = PLAIN_WORD;
  if (fire_is_one_character(word)) return hint;
  while (!fire_is_empty(word)) {
    const fire_match match = fire_look_up(legend, fire_take_cluster(&word));
    if (match.symbol && !match.is_number) return DRAWN_WORD;
    if (match.is_number) hint = TABLE_WORD;
  }
  return hint;
}

static bool is_named_long_word(const fire_legend *legend, fire_span word) {
  if (!legend->names_long_word || fire_size(word) > FIRE_LONGEST_WORD) return false;
  const fire_match match = fire_look_up(legend, word);
  return match.symbol && !match.is_number && !fire_is_one_character(word);
}

static fire_status refuse_unsplit_values(const fire_source *source) {
  const fire_legend *legend = source->legend;
  fire_lines lines = source->lines;
  fire_cells words;
  bool may_be_table = !fire_is_in_legend(legend, ' '), has_digit = false;
  for (fire_span line;
       (may_be_table || legend->names_long_word) && fire_next_filled_line(&lines, &line);) {
    bool like_values = source->flat_cols || *line.at == '"' || *line.at == '\'';
    fire_start_cells(&words, (fire_dialect){.separator = ' ', .widest_gap = FIRE_ANY_GAP}, line);
    for (fire_span word; fire_next_cell(&words, &word);) {
      if (is_named_long_word(legend, word))
        return fire_fail(lines.context,
                         "the legend names %s, but the source has no separator and is read as "
                         "characters; put a comma after each value",
                         fire_quote(word).text);
      const word_hint hint = may_be_table ? hint_of_word(legend, word) : DRAWN_WORD;
      may_be_table = hint != DRAWN_WORD;
      has_digit |= hint == TABLE_WORD;
      like_values |= words.gap > 0;
    }
    may_be_table &= like_values;
  }
  if (!may_be_table || !has_digit) return FIRE_OK;
  return fire_fail(lines.context,
                   "the source has no separator, but looks like numbers among words or quotes; "
                   "put a comma after each value and no quotes around a row, or for a drawing "
                   "name \" \" in the legend");
}

fire_status fire_find_source_separator(fire_source *source) {
  uint8_t separator = find_punctuation(source);
  if (!separator) separator = find_white_space(source);
  source->dialect = fire_source_dialect(source->legend, separator);
  return separator ? FIRE_OK : refuse_unsplit_values(source);
}
