/* Tells SQLite's planner what the table functions need and can do.
 *
 * From 3.47, SQLite may split `row = 1 OR col = 2` into a look-up for each branch, and then tests
 * the arguments again. NULL options and a grid made with random() fail that test, so every row is
 * lost. Only a literal is known to pass: a parameter, a column and random() all look the same here.
 * For those the costs rule that plan out: SQLite drops it whenever one scan is cheaper and gives
 * fewer rows. So a look-up claims over half the rows and cost of a scan, and any two together lose.
 * What still steers a join towards look-ups is a price on leaving a key's constraint unused. A
 * branch sees all the constraints that the scan does, so it pays whenever the scan would. */
#include "sqlite/plan.h"

/* Bit n of a plan says that input n is given. */
enum {
  PLAN_ARGUMENTS = 1 << FIRE_INPUT_SOURCE | 1 << FIRE_INPUT_OPTIONS,
  /* The query mentions options that SQLite does not pass. It would compare them with NULL. */
  PLAN_LACKS_OPTIONS = 1 << FIRE_INPUTS,
  /* An argument may be NULL or random, and so not equal itself when it is evaluated again. */
  PLAN_MAY_FAIL_RETEST = PLAN_LACKS_OPTIONS << 1,
  /* SQLite will evaluate such an argument for each row, and drop the row unless it is equal. */
  PLAN_RETESTS_ARGUMENT = PLAN_LACKS_OPTIONS << 2
};

#define SCAN_ROWS 10000.0
#define ROWS_LEFT_BY_A_KEY 0.01
#define ROWS_CLAIMED_FOR_A_KEY 0.8 /* Where an OR must not be split. */
#define PRICE_OF_A_CALL 100.0
/* Every look-up fetches and compares the whole map, so beyond a few thousand a scan is quicker. */
#define PRICE_OF_AN_UNUSED_KEY 2000.0

enum { FIRST_THAT_SPLITS = 3047000 };
enum { MOST_OMITTED = 16 }; /* SQLite tests any later constraint itself, whatever it is told. */

/* The input that `column = ...` would be, or -1. */
static int input_of(const fire_table_kind *kind, int column) {
  if (column >= kind->columns) return FIRE_INPUT_SOURCE + column - kind->columns;
  return column >= 0 && column < kind->keys ? FIRE_INPUT_ROW + column : -1;
}

typedef struct {
  int given, waiting; /* A bit for each input that has a usable constraint, or an unusable one. */
  int constraint_of[FIRE_INPUTS];
  bool leaves_a_key;
} constraint_choice;

/* Takes the first usable constraint with this operator for each input that is still open. */
static void choose_constraints(const fire_table_kind *kind, const sqlite3_index_info *info, int op,
                               constraint_choice *choice) {
  const int closed = (choice->given | choice->waiting) & PLAN_ARGUMENTS;
  for (int i = 0; i < info->nConstraint; i++) {
    const int input = input_of(kind, info->aConstraint[i].iColumn);
    if (input < 0 || info->aConstraint[i].op != op || closed & 1 << input) continue;
    if (info->aConstraint[i].usable && !(choice->given & 1 << input)) {
      choice->given |= 1 << input;
      choice->constraint_of[input] = i;
      continue;
    }
    choice->waiting |= 1 << input;
    choice->leaves_a_key |= input >= FIRE_INPUT_ROW && !info->aConstraint[i].usable;
  }
}

static bool wants_key_order(const fire_table_kind *kind, const sqlite3_index_info *info) {
  for (int i = 0; i < info->nOrderBy; i++)
    if (i >= kind->keys || info->aOrderBy[i].iColumn != i || info->aOrderBy[i].desc) return false;
  return true;
}

/* The constraint's value if it is a literal, and otherwise C's NULL. */
static sqlite3_value *literal_of(sqlite3_index_info *info, int i) {
  sqlite3_value *value = NULL;
#if SQLITE_VERSION_NUMBER >= 3038000
  if (sqlite3_libversion_number() >= 3038000) sqlite3_vtab_rhs_value(info, i, &value);
#endif
  (void)info, (void)i;
  return value;
}

/* To pass the value of an IN would make SQLite scan the table once for each in its list. It looks
 * just like `=` before 3.38. So does a part of `(a, b) IN`, but that comes after the arguments. */
static bool may_be_a_list(const constraint_choice *choice, sqlite3_index_info *info, int i) {
#if SQLITE_VERSION_NUMBER >= 3038000
  if (sqlite3_libversion_number() >= 3038000 && i < choice->constraint_of[FIRE_INPUT_SOURCE])
    return sqlite3_vtab_in(info, i, -1);
#endif
  (void)choice, (void)info, (void)i;
  return true;
}

static bool compares_with_a_value(const constraint_choice *choice, sqlite3_index_info *info,
                                  int i) {
  switch (info->aConstraint[i].op) {
  case SQLITE_INDEX_CONSTRAINT_EQ: return !may_be_a_list(choice, info, i);
  case SQLITE_INDEX_CONSTRAINT_NE:
  case SQLITE_INDEX_CONSTRAINT_LT:
  case SQLITE_INDEX_CONSTRAINT_LE:
  case SQLITE_INDEX_CONSTRAINT_GT:
  case SQLITE_INDEX_CONSTRAINT_GE:
  case SQLITE_INDEX_CONSTRAINT_IS: return true;
  default: return false;
  }
}

/* Asks for xFilter's values, and returns the plan.
 *
 * A plan that asks for a value needs that value's table to come first. SQLite also tries each
 * constraint's tables alone, but no other set. So where both arguments may come from tables, only
 * literals are checked. Otherwise the join may be left with no plan at all. */
static int ask_for_values(const fire_table_kind *kind, const constraint_choice *choice,
                          sqlite3_index_info *info) {
  struct sqlite3_index_constraint_usage *usage = info->aConstraintUsage;
  int plan = choice->given, values = 0, unknown_arguments = 0;
  for (int input = 0; input < FIRE_INPUTS; input++) {
    if (!(choice->given & 1 << input)) continue;
    const int i = choice->constraint_of[input];
    usage[i].argvIndex = ++values;
    /* A key only narrows the scan. SQLite's rules of comparison have the last word. */
    usage[i].omit = input < FIRE_INPUT_ROW;
    if (!usage[i].omit) continue;
    unknown_arguments += !literal_of(info, i);
    if (fire_is_null(literal_of(info, i)))
      plan |= PLAN_MAY_FAIL_RETEST | (i >= MOST_OMITTED ? PLAN_RETESTS_ARGUMENT : 0);
  }
  for (int i = 0; i < info->nConstraint; i++)
    if (info->aConstraint[i].usable && info->aConstraint[i].iColumn < kind->columns &&
        !usage[i].argvIndex && compares_with_a_value(choice, info, i) &&
        (unknown_arguments < FIRE_MOST_ARGUMENTS || literal_of(info, i)))
      usage[i].argvIndex = ++values;
  const bool mentions_options = info->colUsed >> (kind->columns + FIRE_INPUT_OPTIONS) & 1;
  return mentions_options && !(plan & 1 << FIRE_INPUT_OPTIONS) ? plan | PLAN_LACKS_OPTIONS : plan;
}

static void estimate(const constraint_choice *choice, sqlite3_index_info *info) {
  const bool is_unsafe =
      info->idxNum & PLAN_MAY_FAIL_RETEST && sqlite3_libversion_number() >= FIRST_THAT_SPLITS;
  double rows = SCAN_ROWS;
  for (int input = FIRE_INPUT_ROW; input < FIRE_INPUTS; input++)
    if (choice->given & 1 << input) rows *= is_unsafe ? ROWS_CLAIMED_FOR_A_KEY : ROWS_LEFT_BY_A_KEY;
  info->estimatedRows = (sqlite3_int64)rows;
  info->estimatedCost =
      PRICE_OF_A_CALL + (choice->leaves_a_key ? rows * PRICE_OF_AN_UNUSED_KEY : rows);

  /* A missing argument is xFilter's to report, so such a plan is a last resort. The planner also
   * tries an OR both whole and by branches, and an error here would end the query though the other
   * has the arguments. */
  if (!(choice->given & 1 << FIRE_INPUT_SOURCE))
    info->estimatedCost = 1e50;
  else if (info->idxNum & PLAN_LACKS_OPTIONS)
    info->estimatedCost *= 1e20;
}

int fire_choose_plan(const fire_table_kind *kind, sqlite3_index_info *info) {
  /* A call's own arguments arrive as `=`, so those come first. */
  constraint_choice choice = {0};
  choose_constraints(kind, info, SQLITE_INDEX_CONSTRAINT_EQ, &choice);
  choose_constraints(kind, info, SQLITE_INDEX_CONSTRAINT_IS, &choice);

  /* An argument that comes from a later table of the join: ask for another order. */
  if (choice.waiting & ~choice.given & PLAN_ARGUMENTS) return SQLITE_CONSTRAINT;

  info->idxNum = ask_for_values(kind, &choice, info);
  info->orderByConsumed = wants_key_order(kind, info);
  estimate(&choice, info);
  info->idxStr = sqlite3_mprintf("%s", ""); /* Its address tells this loop from any other. */
  info->needToFreeIdxStr = true;
  return info->idxStr ? SQLITE_OK : SQLITE_NOMEM;
}

#define JOIN_ADVICE "put a table that supplies it before the function in FROM"

fire_status fire_refuse_absent_options(fire_context *core) {
  return fire_fail(core, "the query uses a second argument that SQLite did not pass; give it in "
                         "the call, " JOIN_ADVICE ", and write UNION ALL for an OR of several");
}

fire_status fire_unpack_plan(fire_context *core, const fire_table_kind *kind, int plan, int count,
                             sqlite3_value **values, sqlite3_value *inputs[FIRE_INPUTS]) {
  for (int input = 0, given = 0; input < FIRE_INPUTS; input++)
    inputs[input] = plan & 1 << input ? values[given++] : NULL;
  if (!inputs[FIRE_INPUT_SOURCE])
    return fire_fail(core, "an argument is missing; write %s, and " JOIN_ADVICE, kind->usage);
  if (plan & PLAN_LACKS_OPTIONS) return fire_refuse_absent_options(core);
  if (plan & PLAN_RETESTS_ARGUMENT)
    return fire_fail(core, "with so many conditions on the table, SQLite can drop rows; group some "
                           "of them into one, as in (row > 1 AND col > 1) IS TRUE");
  for (int i = inputs[FIRE_INPUT_OPTIONS] ? 2 : 1; i < count; i++)
    if (sqlite3_value_type(values[i]) == SQLITE_BLOB)
      return fire_fail(core, "a column is compared with a blob, but holds numbers or text; "
                             "Python binds a NumPy number as a blob, so pass int(x)");
  return FIRE_OK;
}

/* A RIGHT JOIN ends with a second loop over the same cursor, for the rows that did not match. There
 * the tables on its left are all NULL, so an argument from them would give other rows, or none. */
fire_status fire_check_loop(fire_context *core, fire_loop_history *history, const char *loop,
                            sqlite3_value *inputs[FIRE_INPUTS]) {
  for (int i = 0; i < FIRE_MOST_ARGUMENTS; i++) {
    const bool is_null = fire_is_null(inputs[i]);
    if (is_null && history->had_argument[i] && loop != history->loop)
      return fire_fail(core, "on the right of a RIGHT or FULL JOIN, it cannot take arguments from "
                             "the tables on the left; use JOIN or LEFT JOIN");
    history->had_argument[i] |= !is_null;
  }
  history->loop = loop;
  return FIRE_OK;
}
