/* A subcommand of `gridwit` that a plugin adds. A plugin lists this table once for each.
 *
 * The host parses the options, and prints --help, the result and any error: a command prints
 * nothing itself. Texts marked "translated" are looked up in the plugin's `domain`. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/description.h>
#include <gridwit/document.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_COMMAND_TABLE "command"
#define GW_COMMAND_REVISION 1

/* With the type that each has in GwInvocation.options. */
typedef enum
{
  GW_OPTION_FLAG,   /* "b", always true */
  GW_OPTION_TEXT,   /* "s" */
  GW_OPTION_TEXTS,  /* "as": it may be repeated */
  GW_OPTION_CHOICE, /* "s": one of `choices`, spelt as it is there */
  GW_OPTION_FILE,   /* "^&ay": a path */
  GW_OPTION_COUNT,  /* "t": a whole number from 0 */
  GW_OPTION_NUMBER, /* "d" */
} GwOptionKind;

typedef struct
{
  const char *name; /* without the dashes; not help, json or encoding */
  char letter;      /* or 0 */
  GwOptionKind kind;
  const char *description; /* these two are translated */
  const char *placeholder;
  gboolean required;
  double minimum; /* of a count or a number; there is no range if both are 0 */
  double maximum;
  const char *const *choices; /* up to a NULL */
  gpointer reserved[2];
} GwCommandOption;

/* One run of a command. The host owns it and all that it holds; use it from the calling thread. */
typedef struct GwInvocation GwInvocation;

struct GwInvocation
{
  GwContext *context;           /* with the first argument's project open */
  const char *const *arguments; /* the files named, up to a NULL */
  GVariantDict *options;        /* those given, by name */

  /* A command writes its result both ways, and the one asked for is printed. */
  GString *text;
  /* Of type a{sv}. Booleans, numbers, texts, lists and maps with text keys become their like in
   * JSON, in the order added; (), NaN and infinities become null, and a byte string is a path. */
  GVariantBuilder *result;
  GwProblems *problems; /* these go to standard error */

  /* The caller frees it. Only for a command that `reads_tables`. */
  GwDataset *(*read_dataset) (GwInvocation *invocation, const char *path, GError **error);
  /* Atomic. It refuses to replace a table that was read. */
  gboolean (*save) (GwInvocation *invocation,
                    GwDocument *document,
                    const char *path,
                    GError **error);
  /* From 0 to 1. It is cheap, and shows only on a terminal. */
  void (*show_progress) (GwInvocation *invocation, double fraction);
  /* From now on Ctrl+C, or a request to terminate, sets this atomic flag and ends nothing. */
  const int *(*catch_interrupt) (GwInvocation *invocation);
  /* A blank document to fill and save at `path`, whose project it opens for its senses and
   * variables. The caller frees it. It refuses a name that is for another kind of file. */
  GwDocument *(*make_blank) (GwInvocation *invocation,
                             const GwDescription *description,
                             const char *path,
                             GError **error);
};

typedef enum
{
  GW_COMMAND_SUCCESS,
  GW_COMMAND_NEGATIVE, /* the answer is no; the result is printed */
  GW_COMMAND_UNUSABLE, /* `error` or `problems` says why; G_OPTION_ERROR adds the usage */
} GwCommandStatus;

typedef struct
{
  const char *name;  /* Gridwit's own commands win, and then the first plugin */
  const char *usage; /* what follows the name; these two are translated */
  const char *summary;
  guint min_arguments;
  guint max_arguments;
  const GwCommandOption *options; /* up to a zeroed one, or NULL */
  gboolean reads_tables;          /* it takes --encoding */
  GwCommandStatus (*run) (GwInvocation *invocation, GError **error);
} GwCommandTable;

G_END_DECLS
