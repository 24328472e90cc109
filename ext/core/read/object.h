/* Reads an argument that is a JSON object, strictly, and words what is wrong with it. */
#ifndef FIRE_OBJECT_H
#define FIRE_OBJECT_H

#include "core/context.h"
#include "core/text.h"

typedef struct fire_object fire_object;

/* Takes one member's value from `object->json`. `name` lasts until the next string is taken. */
typedef fire_status fire_member_reader(fire_object *object, fire_span name, void *data);

typedef struct {
  const char *name, *member; /* For messages: "options", and "option". */
  const char *example;
  fire_member_reader *read_member;
} fire_object_kind;

struct fire_object {
  fire_context *context;
  const fire_object_kind *kind;
  fire_span json;   /* What is still to be read. */
  uint8_t *scratch; /* Room for any string in it; or NULL if none has an escape, to save copies. */
  const char *key;  /* The one that was last matched, for messages; or NULL. */
  char within[40];  /* What they say after the key, of a member of an inner object. */
};

/* Decodes the text, which must hold the object and nothing more, and reads each member. */
fire_status fire_read_object(fire_context *context, fire_span json, const fire_object_kind *kind,
                             void *data);

/* Reads a value that is an object in its turn, after its opening brace has been taken. Then it
 * restores `key` and clears `within`. */
fire_status fire_read_members(fire_object *object, fire_member_reader *read_member, void *data);

/* Finds `name` among `count` keys and notes it in `given`. Refuses an unknown or repeated one. */
fire_status fire_match_key(fire_object *object, fire_span name, const char *const *keys, int count,
                           bool *given, int *key);

/* False if the value is no string. It lasts until the next is taken. */
bool fire_take_string(fire_object *object, fire_span *string);

static inline bool fire_equals(fire_span string, const char *word) {
  return fire_take(&string, word) && fire_is_empty(string);
}

/* A symbol is one character of printable ASCII. */
static inline bool fire_could_be_symbol(fire_span string) {
  return fire_size(string) == 1 && *string.at >= ' ' && *string.at <= '~';
}

/* False unless the value, times 10 to the power `decimals`, is a whole number within the bounds. */
bool fire_take_bounded(fire_object *object, int decimals, int32_t least, int32_t most,
                       int32_t *number);

fire_status fire_read_whole(fire_object *object, int32_t least, int32_t most, int32_t *number);

/* Fails with a message that starts by naming the member: option "wall" ... */
fire_status fire_refuse_value(const fire_object *object, const char *format, ...) FIRE_PRINTF(2);

#endif
