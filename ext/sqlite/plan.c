/* Tells SQLite's planner what the table functions need and can do. */
#include "sqlite/plan.h"

/* The input that `column = ...` would be, or -1. */
static int input_of(const fire_table_kind *kind, int column) {
  if (column >= kind->columns) return FIRE_INPUT_TEXT + column - kind->columns;
  return column >= 0 && column < kind->keys ? FIRE_INPUT_ROW + column : -1;
}

static bool wants_key_order(const fire_table_kind *kind, const sqlite3_index_info *info) {
  for (int i = 0; i < info->nOrderBy; i++)
    if (i >= kind->keys || info->aOrderBy[i].iColumn != i || info->aOrderBy[i].desc) return false;
  return true;
}

int fire_choose_plan(const fire_table_kind *kind, sqlite3_index_info *info) {
  int constraint_of[FIRE_INPUTS] = {0};
  int plan = 0, unusable = 0;
  for (int i = 0; i < info->nConstraint; i++) {
    const int input = input_of(kind, info->aConstraint[i].iColumn);
    if (input < 0 || info->aConstraint[i].op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
    if (!info->aConstraint[i].usable) {
      unusable |= 1 << input;
    } else if (!(plan & 1 << input)) {
      plan |= 1 << input;
      constraint_of[input] = i;
    }
  }
  /* An argument that comes from a later table of the join: ask for another order. */
  if (unusable & ~plan & (1 << FIRE_INPUT_TEXT | 1 << FIRE_INPUT_OPTIONS)) return SQLITE_CONSTRAINT;

  int values = 0;
  info->estimatedRows = 1;
  for (int input = 0; input < FIRE_INPUTS; input++) {
    if (plan & 1 << input) {
      info->aConstraintUsage[constraint_of[input]].argvIndex = ++values;
      /* A key only narrows the scan. SQLite's rules of comparison have the last word. */
      info->aConstraintUsage[constraint_of[input]].omit = input < FIRE_INPUT_ROW;
    } else if (input >= FIRE_INPUT_ROW && input < FIRE_INPUT_ROW + kind->keys) {
      info->estimatedRows *= 100;
    }
  }
  info->idxNum = plan;
  info->orderByConsumed = wants_key_order(kind, info);
  info->estimatedCost = 100.0 + (double)info->estimatedRows;
  /* A missing argument is xFilter's to report: the planner also tries each branch of an OR without
   * the arguments, and an error here would end the whole query. Options that the query mentions
   * but this plan lacks may be inside such branches, so that plan too is a last resort. */
  if (!(plan & 1 << FIRE_INPUT_TEXT))
    info->estimatedCost = 1e50;
  else if (!(plan & 1 << FIRE_INPUT_OPTIONS) && info->colUsed >> (kind->columns + 1) & 1)
    info->estimatedCost = 1e25;
  return SQLITE_OK;
}

void fire_unpack_plan(int plan, sqlite3_value **values, sqlite3_value *inputs[FIRE_INPUTS]) {
  for (int input = 0; input < FIRE_INPUTS; input++)
    inputs[input] = plan & 1 << input ? *values++ : NULL;
}
