/* Packs marks into strips, eight at a time. */
#include "core/search/strips.h"

#include "core/compiler.h"

#include <string.h>

static void *take_words(fire_arena *arena, ptrdiff_t count) {
  if (arena->end - arena->next < count) return NULL;
  arena->next += count;
  return memset(arena->next - count, 0, (size_t)count * sizeof *arena->next);
}

uint64_t **fire_new_strip_table(const fire_axis *axis) {
  return take_words(axis->arena, axis->width / FIRE_STRIP_WIDTH + 1);
}

uint64_t *fire_new_strip(const fire_axis *axis) {
  return take_words(axis->arena, 2 * (ptrdiff_t)axis->length + 3);
}

/* Bit 0 of byte i says whether cell i of eight is passable. */
FIRE_INLINE uint64_t eight_passable(const uint8_t *marks) {
  return fire_eight_marks(marks) / FIRE_PASSABLE & FIRE_EACH_BYTE;
}

/* Bits 0 and 4 of bytes 0, 2, 4 and 6, gathered in one byte: the bits 0 first. */
FIRE_INLINE uint64_t gather_alternate(uint64_t bytes) {
  return (bytes & 0x0011001100110011U) * 0x0100020004000800U >> 56;
}

FIRE_INLINE uint64_t lowest_bits(int32_t count) {
  return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

/* For the vertical axis, a word is a part of a row. */
static void pack_rows(const fire_board *board, int32_t first_col, int32_t width, uint64_t *even,
                      uint64_t *odd) {
  const uint8_t *marks = board->marks + first_col;
  for (int32_t row = 0; row < board->rows; row++, marks += board->stride) {
    uint64_t evens = 0, odds = 0;
    FIRE_UNROLL
    for (int col = 0; col < FIRE_STRIP_WIDTH; col += 16) {
      if (col >= width) break;
      const uint64_t sixteen = eight_passable(marks + col) | eight_passable(marks + col + 8) << 4;
      evens |= gather_alternate(sixteen) << col / 2;
      odds |= gather_alternate(sixteen >> 8) << col / 2;
    }
    even[row] = evens & lowest_bits((width + 1) / 2);
    odd[row] = odds & lowest_bits(width / 2);
  }
}

/* Byte j of word i changes places with byte i of word j. */
FIRE_INLINE void transpose_bytes(uint64_t words[8]) {
  static const uint64_t lower[] = {0, 0x00ff00ff00ff00ffU, 0x0000ffff0000ffffU, 0,
                                   0x00000000ffffffffU};
  FIRE_UNROLL
  for (int apart = 1; apart < 8; apart *= 2) {
    FIRE_UNROLL
    for (int i = 0; i < 8; i++) {
      if (i & apart) continue;
      const uint64_t differ = (words[i] >> 8 * apart ^ words[i + apart]) & lower[apart];
      words[i + apart] ^= differ;
      words[i] ^= differ << 8 * apart;
    }
  }
}

/* For the horizontal axis, a word is every other cell of a part of a column: `count` of them. */
static void pack_columns(const fire_board *board, int32_t first_row, int32_t count,
                         uint64_t *plane) {
  const ptrdiff_t two_rows = 2 * (ptrdiff_t)board->stride;
  for (int32_t col = 0; col < board->cols; col += 8) {
    const uint8_t *marks = board->marks + (ptrdiff_t)first_row * board->stride + col;
    uint64_t words[8] = {0};
    int32_t done = 0;
    for (; done + 8 <= count; done += 8) {
      FIRE_UNROLL
      for (int bit = 0; bit < 8; bit++)
        words[done / 8] |= eight_passable(marks + (done + bit) * two_rows) << bit;
    }
    for (; done < count; done++)
      words[done / 8] |= eight_passable(marks + done * two_rows) << done % 8;
    transpose_bytes(words);
    if (col + 8 <= board->cols)
      memcpy(plane + col, words, sizeof words);
    else
      memcpy(plane + col, words, (size_t)(board->cols - col) * sizeof *words);
  }
}

bool fire_pack_strip(fire_axis *axis, int32_t strip) {
  if (axis->open[strip]) return true;
  uint64_t *words = axis->open[strip] = fire_new_strip(axis);
  if (!words) return false;
  uint64_t *even = words + fire_plane(axis, 0), *odd = words + fire_plane(axis, 1);
  const int32_t first = strip * FIRE_STRIP_WIDTH, left = axis->width - first;
  const int32_t width = left < FIRE_STRIP_WIDTH ? left : FIRE_STRIP_WIDTH;
  if (axis->vertical) {
    pack_rows(axis->board, first, width, even, odd);
  } else {
    pack_columns(axis->board, first, (width + 1) / 2, even);
    pack_columns(axis->board, first + 1, width / 2, odd);
  }
  return true;
}
