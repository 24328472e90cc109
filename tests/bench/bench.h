/* What the benchmark's sections share. Each prints Markdown tables, for those of its workloads
 * whose names hold `word`. */
#ifndef BENCH_H
#define BENCH_H

#include "support/database.h"
#include "support/maps.h"

/* A connection with the extension and the yardsticks. */
sqlite3 *open_bench_database(void);

/* Fills the table `maps` afresh, from these settings and the seeds that follow theirs. */
void make_maps(sqlite3 *db, fire_maze_settings settings, int count);

/* As many maps of that size as make a few million cells. */
int maps_for(int rows, int cols);

typedef struct {
  char sql[400];
  double seconds, result;
} timing;

timing timing_of(const char *format, ...) FIRE_PRINTF(1);

/* Each gets the least CPU time of several interleaved runs, and its query's one number. */
void time_queries(sqlite3 *db, timing *timings, int count, int rounds);

/* The geometric mean and the extremes of some ratios. All zeros is none yet. */
typedef struct {
  double logs, least, most;
  int count;
} summary;

void add_ratio(summary *ratios, double ratio);
double mean_of(summary ratios);

void report_solving(const char *word);
void report_rules(void);
void report_quests(void);
void report_starts(int side);
void report_crowds(bool is_huge);
void report_functions(void);
void report_memory(void);

#endif
