/* What the commands of `gridwit` share: options, loading, messages and output. */

#pragma once

#include <gridwit/plugin.h>

#include "cli/gw-json.h"
#include "level/gw-level.h"

G_BEGIN_DECLS

typedef enum
{
  GW_EXIT_SUCCESS,
  GW_EXIT_NEGATIVE, /* the answer is no */
  GW_EXIT_UNUSABLE, /* the input or the usage is wrong */
} GwExit;

typedef struct GwCommand GwCommand;

typedef struct
{
  const GwCommand *command;
  GwContext *context;
  /* A command writes its result both ways, and only the one asked for is printed. */
  gboolean wants_json;
  JsonBuilder *json; /* within the outer object */
  GString *text;
  GStrv arguments;     /* those that are no options */
  gboolean has_result; /* it is printed though some of the input was unusable */
  GArray *listed;      /* if set, gw_cli_parse() only adds the options to it */
} GwCli;

struct GwCommand
{
  const char *name;
  const char *usage; /* these two are translatable */
  const char *summary;
  guint min_arguments;
  guint max_arguments;
  /* `words` are all that follow "gridwit". As a rule nothing is printed for GW_EXIT_UNUSABLE. */
  GwExit (*run) (GwCli *cli, GStrv words);
};

extern const GwCommand gw_check_command;
extern const GwCommand gw_convert_command;
extern const GwCommand gw_eval_command;
extern const GwCommand gw_export_command;
extern const GwCommand gw_path_command;
extern const GwCommand gw_plugins_command;
extern const GwCommand gw_render_command;
extern const GwCommand gw_run_command;
extern const GwCommand gw_test_command;
extern const GwCommand gw_trace_command;

GwExit gw_cli_run (GwContext *context, const GwCommand *command, GStrv words);
/* The GOptionEntries that it parses, but for --help. Their `arg_data` is no longer valid. */
GArray *gw_cli_list_options (GwContext *context, const GwCommand *command);

/* If no path was typed, takes the present folder. FALSE, having said so, if that is in no project.
 */
gboolean gw_cli_default_to_project (GwCli *cli);

/* Text for people with paths below the current folder made relative, as valid UTF-8. */
char *gw_cli_shorten (const char *text);
/* A line on standard error. */
void gw_cli_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gw_cli_say_problems (const GwProblems *problems);
/* For a command that carries on regardless: errors too are shown as warnings. */
void gw_cli_warn_of_problems (const GwProblems *problems);
/* These say what is wrong, and return GW_EXIT_UNUSABLE. */
GwExit gw_cli_fail (const GError *error);
GwExit gw_cli_fail_usage (const GwCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The rest return FALSE or NULL after saying what is wrong. */

/* Options that take text are G_OPTION_ARG_FILENAME, so that they are read alike in any locale.
 * `options` may be NULL. */
gboolean gw_cli_parse (GwCli *cli, GStrv words, const GOptionEntry *options);
/* --encoding, for a command that reads tables. */
GOptionEntry gw_cli_make_encoding_option (char **encoding);
/* Leaves `count` as it is for a NULL `text`. */
gboolean
gw_cli_parse_count (const GwCli *cli, const char *option, const char *text, guint64 *count);
gboolean gw_cli_parse_cell (const GwCli *cli, const char *option, const char *text, GwCell *cell);
gboolean gw_cli_require_path (const char *path);
/* Opens the file's project, then the file. */
GwDocument *gw_cli_open (GwCli *cli, const char *path);
GwLevel *gw_cli_load_level (GwDocument *document, GwProblems *problems);

/* In the format that `path` names, with warnings of what that cannot hold. */
gboolean gw_cli_save (GwDocument *document, const char *path, GError **error);

/* Whether the path ends in `suffix`, in any letter case. */
gboolean gw_cli_has_suffix (const char *path, const char *suffix);

/* From now on Ctrl+C only sets this flag, which is read with g_atomic_int_get(). */
const int *gw_cli_catch_interrupt (void);

G_END_DECLS
