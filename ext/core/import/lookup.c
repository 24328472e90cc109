/* Finds the symbol that a legend gives to a value. It uses binary search and not a hash table, so
 * that no choice of values can make it slow. */
#include "core/import/import.h"

#include <math.h>
#include <string.h>

fire_span fire_drop_selectors(fire_span text, uint8_t *out) {
  const uint8_t *start = out;
  while (!fire_is_empty(text)) {
    const uint8_t *at = text.at;
    if (fire_is_variation_selector(fire_take_character(&text))) continue;
    while (at < text.at) *out++ = *at++;
  }
  return (fire_span){start, out};
}

static int compare_words(fire_span a, fire_span b) {
  if (fire_size(a) != fire_size(b)) return fire_size(a) < fire_size(b) ? -1 : 1;
  return memcmp(a.at, b.at, fire_size(a));
}

static inline bool comes_before(const fire_entry *a, const fire_entry *b) {
  if (a->kind != b->kind) return a->kind < b->kind;
  return a->kind == FIRE_WORD_ENTRY ? compare_words(a->text, b->text) < 0 : a->least < b->least;
}

static void sift_entry_down(fire_entry *heap, size_t count, size_t at, fire_entry entry) {
  for (size_t child; (child = 2 * at + 1) < count; at = child) {
    child += child + 1 < count && comes_before(&heap[child], &heap[child + 1]);
    if (!comes_before(&entry, &heap[child])) break;
    heap[at] = heap[child];
  }
  heap[at] = entry;
}

/* This is a heapsort, because qsort may call malloc and cannot be interrupted. */
static bool sort_entries(fire_context *context, fire_entry *entries, size_t count) {
  for (size_t at = count / 2; at-- > 0;) sift_entry_down(entries, count, at, entries[at]);
  while (count-- > 1) {
    const fire_entry last = entries[count];
    entries[count] = entries[0];
    sift_entry_down(entries, count, 0, last);
    if (fire_must_stop(context, 20)) return false;
  }
  return true;
}

/* `a` comes just before `b`. */
static fire_status check_neighbours(fire_context *context, const fire_entry *a,
                                    const fire_entry *b) {
  if (a->kind != b->kind || (a->kind == FIRE_WORD_ENTRY ? comes_before(a, b) : a->most < b->least))
    return FIRE_OK;
  if (a->kind == FIRE_RANGE_ENTRY)
    return fire_fail(context,
                     "the legend's ranges %s for '%c' and %s for '%c' overlap; a range includes "
                     "both its ends",
                     fire_quote(a->text).text, a->symbol, fire_quote(b->text).text, b->symbol);
  return fire_fail(context, "the legend names a value twice: %s for '%c' and %s for '%c'",
                   fire_quote(a->text).text, a->symbol, fire_quote(b->text).text, b->symbol);
}

fire_status fire_index_legend(fire_legend *legend) {
  fire_context *context = legend->context;
  if (!sort_entries(context, legend->entries, legend->count)) return FIRE_INTERRUPTED;
  for (size_t i = 0; i < legend->count; i++) {
    const fire_entry *entry = &legend->entries[i];
    const fire_status status = i ? check_neighbours(context, entry - 1, entry) : FIRE_OK;
    if (status != FIRE_OK) return status;
    if (entry->kind != FIRE_WORD_ENTRY) continue;
    const bool is_character = fire_is_one_character(entry->text);
    legend->names_character |= is_character;
    legend->names_long_word |= !is_character;
  }
  for (size_t i = 0; i < sizeof legend->of_ascii; i++) {
    const uint8_t byte = (uint8_t)i;
    legend->of_ascii[i] = fire_look_up(legend, (fire_span){&byte, &byte + 1}).symbol;
    legend->names_character |= legend->of_ascii[i] != 0;
  }
  legend->of_empty = fire_look_up(legend, fire_span_of(NULL, 0)).symbol;
  return FIRE_OK;
}

/* Only the last entry that does not come after the value can hold it. */
FIRE_INLINE const fire_entry *nearest_entry(const fire_legend *legend, fire_entry value) {
  const fire_entry *entry = legend->entries;
  for (size_t count = legend->count; count > 1; count -= count / 2)
    entry += comes_before(&value, &entry[count / 2]) ? 0 : count / 2;
  return legend->count && entry->kind == value.kind ? entry : NULL;
}

FIRE_INLINE uint8_t find_entry(const fire_legend *legend, fire_entry value) {
  const fire_entry *entry = nearest_entry(legend, value);
  if (!entry) return 0;
  if (value.kind == FIRE_WORD_ENTRY)
    return compare_words(value.text, entry->text) ? 0 : entry->symbol;
  return (uint8_t)(entry->symbol * ((entry->least <= value.least) & (value.least <= entry->most)));
}

/* A Float32 raster holds 0.3 as 0.30000001192092896. Integers are left alone, since two tile IDs
 * can be that close. */
static uint8_t find_as_float(const fire_legend *legend, double number) {
  const bool is_integer = fabs(number) < 0x1p53 && (double)(int64_t)number == number;
  if (is_integer || isinf(number) || (double)(float)number != number) return 0;
  const double above = number + fabs(number) * 0x1p-24;
  const fire_entry *entry = nearest_entry(legend, (fire_entry){above, .kind = FIRE_NUMBER_ENTRY});
  return entry && (float)entry->least == (float)number ? entry->symbol : 0;
}

fire_match fire_look_up_number(const fire_legend *legend, double number) {
  const uint8_t exact = find_entry(legend, (fire_entry){number, .kind = FIRE_NUMBER_ENTRY});
  const uint8_t ranged = find_entry(legend, (fire_entry){number, .kind = FIRE_RANGE_ENTRY});
  const uint8_t symbol = exact ? exact : ranged;
  return (fire_match){symbol ? symbol : find_as_float(legend, number), true, exact != 0};
}

fire_match fire_look_up(const fire_legend *legend, fire_span value) {
  double number = 0;
  if (fire_read_number(value, &number)) return fire_look_up_number(legend, number);
  uint8_t room[FIRE_LONGEST_WORD];
  const fire_span word = fire_drop_selectors(value, room);
  if (fire_size(word) < fire_size(value) && fire_read_number(word, &number))
    return fire_look_up_number(legend, number);
  const uint8_t symbol = find_entry(legend, (fire_entry){.text = word, .kind = FIRE_WORD_ENTRY});
  if (!symbol && fire_size(word) > 2 && fire_read_non_finite(word, &number))
    return fire_look_up_number(legend, number);
  return (fire_match){symbol || !fire_is_empty(word) ? symbol : legend->of_ascii[' '], false,
                      false};
}
