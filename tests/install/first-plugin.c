/* A plugin as one built with the first release's headers is laid out. It includes none of today's,
 * and must never be brought up to date. It adds the sense twice(number).
 *
 * TABLES is its list of tables, of these three. */

#include <stddef.h>

#define FIRST(revision) { "functions", revision, &functions },
#define UNREADABLE(revision) { "functions", revision, "laid out otherwise" },
#define UNKNOWN { "dreams", 1, "of no known use" },

enum
{
  TYPE_NUMBER = 2
};

typedef struct
{
  int type;
  double as[2];
} Value;

typedef struct
{
  const char *name;
  int type, optional, takes;
  void *reserved;
} Parameter;

typedef struct
{
  const char *name, *summary;
  int kind, result;
  Parameter parameters[4];
  void (*call) (const void *function, const void *frame, const Value *arguments, Value *result);
  void *rest[13];
} Function;

typedef struct
{
  const char *name;
  unsigned revision;
  const void *table;
} Table;

typedef struct
{
  unsigned abi;
  const char *id, *label, *summary, *domain;
  const Table *tables;
  void *reserved[4];
} Plugin;

static void
twice (const void *function, const void *frame, const Value *arguments, Value *result)
{
  result->as[0] = 2 * arguments[0].as[0];
}

/* The second is found only if the size of the first has not changed. */
static const Function senses[] = {
  { "double_of", "", 0, TYPE_NUMBER, { { "number", TYPE_NUMBER } }, twice },
  { "twice", "", 0, TYPE_NUMBER, { { "number", TYPE_NUMBER } }, twice },
};

static const struct
{
  const Function *functions;
  unsigned n_functions;
} functions = { senses, 2 };

#ifndef TABLES
#define TABLES FIRST (1)
#endif

const Plugin *gw_plugin_first (void);

const Plugin *
gw_plugin_first (void)
{
  static const Table tables[] = { TABLES{ NULL } };
  static const Plugin plugin = { 1, "first", "First", "", NULL, tables };

  return &plugin;
}
