/* Takes a wave one level further in a single sweep, from back to front.
 *
 * Level n is what lies beside level n - 1, behind level n - 2, or straight ahead of itself. Only a
 * step aside changes whether a level is odd, so each level lies wholly in one plane, and the other
 * plane is where it comes from sideways. The planes keep all earlier levels too, which does no
 * harm: what those lead to is already there. */
#include "core/search/wave.h"

#include "core/compiler.h"

static bool add_strip(fire_wave *wave, int32_t strip) {
  if (!wave->reached[strip]) wave->reached[strip] = fire_new_strip(wave->axis);
  return wave->reached[strip] && fire_pack_strip(wave->axis, strip);
}

bool fire_start_wave(fire_wave *wave, fire_axis *axis, int32_t heading, fire_place start) {
  const int32_t strip = start.across / FIRE_STRIP_WIDTH;
  *wave = (fire_wave){.axis = axis,
                      .heading = heading,
                      .start = start,
                      .furthest = start.along,
                      .reached = fire_new_strip_table(axis)};
  if (!axis->open) axis->open = fire_new_strip_table(axis);
  if (!wave->reached || !axis->open || !add_strip(wave, strip)) return false;
  wave->reached[strip][fire_plane(axis, start.across % 2) + start.along] =
      (uint64_t)1 << start.across % FIRE_STRIP_WIDTH / 2;
  return true;
}

/* One strip's planes, as a level sees them. */
typedef struct {
  uint64_t *own;
  const uint64_t *open, *other;
  const uint64_t *next_door; /* The other plane of the strip that touches this plane, or NULL. */
} sweep_planes;

/* Sweeps from `at` through `last`, and on for as long as something runs ahead. Returns where it
 * stopped. The zeros at the plane's ends stop it at the map's edge. */
FIRE_INLINE ptrdiff_t sweep(sweep_planes planes, ptrdiff_t at, ptrdiff_t last, ptrdiff_t heading,
                            bool odd, bool has_next_door) {
  uint64_t running = 0, here = planes.own[at];
  for (; at != last + heading; at += heading) {
    const uint64_t other = planes.other[at], ahead = planes.own[at + heading];
    uint64_t beside = other | (odd ? other >> 1 : other << 1);
    if (has_next_door) beside |= odd ? planes.next_door[at] << 63 : planes.next_door[at] >> 63;
    running = (running | beside | ahead | here) & planes.open[at];
    planes.own[at] = running;
    here = ahead;
  }
  for (; (running &= planes.open[at]); at += heading) planes.own[at] = running;
  return at - heading;
}

FIRE_INLINE ptrdiff_t sweep_heading(sweep_planes planes, ptrdiff_t at, ptrdiff_t last,
                                    ptrdiff_t heading, bool odd) {
  if (planes.next_door)
    return odd ? sweep(planes, at, last, heading, true, true)
               : sweep(planes, at, last, heading, false, true);
  return odd ? sweep(planes, at, last, heading, true, false)
             : sweep(planes, at, last, heading, false, false);
}

static int32_t clamp_below(int32_t value, int32_t end) {
  if (value < 0) return 0;
  return value < end ? value : end - 1;
}

/* Nothing behind here has been reached by a level. */
static int32_t hindmost(const fire_wave *wave, int32_t level) {
  return clamp_below(wave->start.along - wave->heading * (level / 2), wave->axis->length);
}

bool fire_advance_wave(fire_wave *wave) {
  const fire_axis *axis = wave->axis;
  const int32_t level = wave->levels++, heading = wave->heading;
  wave->first_strip = clamp_below(wave->start.across - level, axis->width) / FIRE_STRIP_WIDTH;
  wave->last_strip = clamp_below(wave->start.across + level, axis->width) / FIRE_STRIP_WIDTH;
  if (!add_strip(wave, wave->first_strip) || !add_strip(wave, wave->last_strip)) return false;

  const int parity = (wave->start.across + level) % 2;
  const ptrdiff_t own = fire_plane(axis, parity), other = fire_plane(axis, !parity);
  const int32_t back = hindmost(wave, level), front = wave->furthest;
  for (int32_t strip = wave->first_strip; strip <= wave->last_strip; strip++) {
    const bool outermost = strip == (parity ? wave->last_strip : wave->first_strip);
    const sweep_planes planes = {wave->reached[strip] + own, axis->open[strip] + own,
                                 wave->reached[strip] + other,
                                 outermost ? NULL : wave->reached[strip + 2 * parity - 1] + other};
    const int32_t end = (int32_t)(heading > 0 ? sweep_heading(planes, back, front, 1, parity)
                                              : sweep_heading(planes, back, front, -1, parity));
    if ((end - wave->furthest) * heading > 0) wave->furthest = end;
  }
  const int64_t swept = (wave->furthest - back) * heading + 1;
  wave->work += (swept + 8) * (wave->last_strip - wave->first_strip + 1);
  return true;
}

static int64_t count_bits(uint64_t word) {
  word -= word >> 1 & FIRE_EACH_BYTE * 0x55;
  word = (word & FIRE_EACH_BYTE * 0x33) + (word >> 2 & FIRE_EACH_BYTE * 0x33);
  return (int64_t)(((word + (word >> 4)) & FIRE_EACH_BYTE * 0x0f) * FIRE_EACH_BYTE >> 56);
}

int64_t fire_count_reached(const fire_wave *wave) {
  const int32_t back = hindmost(wave, wave->levels - 1), end = wave->furthest + wave->heading;
  int64_t count = 0;
  for (int32_t strip = wave->first_strip; strip <= wave->last_strip; strip++)
    for (int32_t along = back; along != end; along += wave->heading)
      count += count_bits(fire_wave_word(wave, strip, 0, along)) +
               count_bits(fire_wave_word(wave, strip, 1, along));
  return count;
}
