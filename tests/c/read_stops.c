/* Interrupts reading, splitting and importing at many points, in long texts of every shape. Each
 * must end as interrupted, having done little more work, and hold on to no memory. */
#include "core/import/import.h"
#include "core/read/read.h"
#include "support/check.h"

#include <string.h>

typedef struct {
  const char *start, *repeated, *end;
} text_shape;

static const text_shape shapes[] = {
    {"J", ".", ""},
    {"J", "\n.", ""},
    {"J", "\r\n.", "\x1a"},
    {"J", "/.", ""},
    {"J", "\\n.", ""},
    {"J", ",.", ""},
    {"J .", "\n. .", ""},
    {"J", " ", "."},
    {"J,", "\xc2\xa0", "."},
    {"", "\n", "J"},
    {"J", "\t", ""},
    {"", ",", "\nJ,"},
    {"", "0", "1 1\nJ"},
    {"1 ", "1", "\nJ"},
    {"", "Level\n\n", "J"},
    {"", "\xe2\x96\x88", "ab\n\nJ"},
    {"ab", "#", "\n\nJ"},
    {"type\n", "\n", "height 1\nwidth 1\nmap\nJ"},
    {"```\n", "..\n", "```"},
    {"", "\"..\",\n", ""},
    {"[\"", ".", "\"]"},
    {"[\"", "\\u002e", "\"]"},
    {"[", "\".\",", "]"},
    {"[", " ", "\"J\"]"},
    {"[", "[\".\",\".\"],", "]"},
    {"[[", "1", "]]"},
    {"[[", "10,", "]]"},
    {"", "10 20\n", ""},
    {"", "1 1\nJ\nCase\n", ""},
    {"1 1\nJ\n", "Case\n", ""},
    {"", "J\n\n", ""},
    {"ncols 2\nnrows 9\n", "1 ", ""},
    {"", "\"1\"\t", "2"},
    {"\"1\"", " ", ",2"},
    {"", "AAAA", ""},
    {"", "\t", "ab"},
    {"1,", " ", "2"},
    {"J  .", "  .", ""},
    {"J\\", ".", ""},
    {"1 1\n", "0", " 1"},
    {"ab", "\n", "a"},
};

static fire_status rewrite_text(fire_context *context, fire_span text) {
  fire_options options;
  fire_grid grid;
  fire_default_options(&options);
  return fire_rewrite_map(context, &options, text, FIRE_ANY_PEOPLE, &grid);
}

static fire_status split_text(fire_context *context, fire_span text) {
  fire_case_list cases;
  const fire_status status = fire_split_cases(context, text, &cases);
  fire_close_cases(context, &cases);
  return status;
}

static fire_status import_text(fire_context *context, fire_span text) {
  static const char json[] = "{\"#\":[1,10,\"J\"],\"else\":\".\",\"pad\":\".\"}";
  fire_output output = {.context = context};
  fire_legend *legend = NULL;
  fire_status status = fire_read_legend(context, fire_span_of(json, strlen(json)), &legend);
  if (status == FIRE_OK) status = fire_import(text, legend, 0, &output);
  fire_free_legend(legend);
  fire_release(context, &output.buffer);
  return status;
}

typedef fire_status text_reader(fire_context *context, fire_span text);
static text_reader *const readers[] = {rewrite_text, split_text, import_text};

/* The caller frees `at`. */
static fire_span make_text(text_shape shape, size_t size) {
  const size_t unit = strlen(shape.repeated);
  char *start = allocate(size + 100, 1), *out = stpcpy(start, shape.start);
  for (size_t i = 0; i < size / unit; i++, out += unit) memcpy(out, shape.repeated, unit);
  return fire_span_of(start, (size_t)(stpcpy(out, shape.end) - start));
}

static int longest_line(fire_span text) {
  int longest = 0;
  for (int size = 0; text.at < text.end; text.at++) {
    size = *text.at == '\n' ? 0 : size + 1;
    if (size > longest) longest = size;
  }
  return longest;
}

static long live_blocks;

static void *counted_malloc(size_t size) {
  live_blocks++;
  return malloc(size);
}

static void counted_free(void *memory) {
  live_blocks -= memory != NULL;
  free(memory);
}

static bool say_yes(void *user) {
  (void)user;
  return true;
}

/* Interrupts the reader after `work`, and allows it `most_after` more. Returns -1 if it stopped,
 * and otherwise the work that it reported in all. */
static int64_t stop_after(text_reader *read, fire_span text, int64_t work, int64_t most_after) {
  fire_context context;
  fire_context_open(&context, (fire_host){counted_malloc, counted_free, say_yes, NULL, NULL, NULL});
  context.work_left = work;
  const fire_status status = read(&context, text);
  CHECK((status == FIRE_INTERRUPTED) == context.interrupted, "status %d", status);
  CHECK(-context.work_left <= most_after, "it worked on for %lld", (long long)-context.work_left);
  fire_context_close(&context);
  CHECK(live_blocks == 0, "it leaks");
  return status == FIRE_INTERRUPTED ? -1 : work - context.work_left;
}

int main(void) {
  enum { SIZE = 400000, STOPS = 6 };
  random_source random = seeded_random();
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    const fire_span text = make_text(shapes[i], SIZE);
    for (int r = 0; r < COUNT_OF(readers); r++) {
      const int work = (int)stop_after(readers[r], text, INT32_MAX, 0);
      CHECK(work >= SIZE / 2, "reader %d reports %d for shape %d", r, work, i);
      /* A line is reported whole, so the report that brings the stop can be that large. */
      const int most_after = SIZE / 3 + longest_line(text);
      for (int stop = 0; stop < STOPS; stop++) {
        const int before = stop ? random_below(&random, work - work / 10) : 0;
        CHECK(stop_after(readers[r], text, before, most_after) < 0,
              "reader %d does not stop in shape %d", r, i);
      }
    }
    free((void *)text.at);
  }
  return 0;
}
