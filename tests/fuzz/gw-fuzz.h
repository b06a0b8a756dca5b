/* Fuzz targets. An input is the path of one of our own files, on a line, and then the bytes that
 * stand in for that file. Whatever a target finds wrong aborts. See docs/fuzzing.md. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Where the files that only fuzzing needs are. */
#define GW_FUZZ_STAGE "/tests/fuzz/stage"

typedef struct
{
  char *path; /* absolute, with the top of the source tree as the root */
  GBytes *bytes;
} GwFuzzInput;

typedef enum
{
  GW_FUZZ_XML,
  GW_FUZZ_TEXT,
  GW_FUZZ_SAVE, /* a header and a GVariant */
} GwFuzzForm;

typedef struct
{
  const char *name;
  GwFuzzForm form;
  const char *suffixes[4]; /* of the files that are its seeds */
  void (*run) (GwContext *context, const GwFuzzInput *input);
  const char *schema; /* in the source tree, or NULL */
  /* Optional: adds more seeds, made from the file at `path`, which is of any kind. */
  void (*derive) (GPtrArray *seeds, const char *path);
} GwFuzzTarget;

/* ---- gw-fuzz-targets.c ---- */

/* Up to a zeroed one. */
extern const GwFuzzTarget gw_fuzz_targets[];

/* FALSE, with nothing done, if `packed` is no input. */
gboolean gw_fuzz_run (const GwFuzzTarget *target, GBytes *packed);
/* Its packed inputs. */
GPtrArray *gw_fuzz_list_seeds (const GwFuzzTarget *target);

/* ---- gw-fuzz-files.c ---- */

/* Reads our own files into memory, and loads the plugins, for the rest of the process. */
void gw_fuzz_init (void);
/* Their paths, sorted; and the bytes at one, or NULL. */
const GPtrArray *gw_fuzz_list_files (void);
GBytes *gw_fuzz_get_file (const char *path);
/* A context that reads nothing but those files and the input, which must outlive it. Each folder
 * has the stage's files too. */
GwContext *gw_fuzz_context_new (const GwFuzzInput *input);
/* A file in the input's folder. */
char *gw_fuzz_find_beside (const GwFuzzInput *input, const char *name);

GBytes *gw_fuzz_pack (const char *path, gconstpointer data, gsize size);
gboolean gw_fuzz_unpack (GBytes *packed, GwFuzzInput *input);
void gw_fuzz_input_clear (GwFuzzInput *input);

/* ---- gw-fuzz-documents.c ---- */

/* A call that failed must have said why, in text that a window can show. It clears the error. */
void gw_fuzz_check_outcome (gboolean succeeded, GError **error);

static inline gboolean
gw_fuzz_passed (gboolean succeeded, GError **error)
{
  gw_fuzz_check_outcome (succeeded, error);
  return succeeded;
}

/* Whether none is an error. */
gboolean gw_fuzz_accept_problems (const GwProblems *problems);
/* Opens the input, and sees that saving it loses nothing. NULL if it is refused. */
GwDocument *gw_fuzz_open (GwContext *context, const GwFuzzInput *input);
/* What `gridwit check` and the editor's tools do to a document. Whether it has no errors. */
gboolean gw_fuzz_examine (GwDocument *document);

/* ---- gw-fuzz-play.c ---- */

/* Ticks it, and sees that going on from a save gives what going straight on gives. */
void gw_fuzz_play_world (GwContext *context, GwWorld *world);
void gw_fuzz_play_agent (GwAgent *agent);
void gw_fuzz_play_level (GwContext *context, const char *path);
/* As an agent on the stage's level, and as a free one. */
void gw_fuzz_play_behaviour (GwContext *context, const GwFuzzInput *input);

/* ---- Each target's `run` and `derive` ---- */

void gw_fuzz_level (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_moving_ai (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_project (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_scenario (GwContext *context, const GwFuzzInput *input);

void gw_fuzz_behaviour (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_plan (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_evolution (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_table (GwContext *context, const GwFuzzInput *input);

void gw_fuzz_expression (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_derive_expressions (GPtrArray *seeds, const char *path);

void gw_fuzz_save (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_derive_saves (GPtrArray *seeds, const char *path);
void gw_fuzz_recording (GwContext *context, const GwFuzzInput *input);
void gw_fuzz_derive_recordings (GPtrArray *seeds, const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwFuzzInput, gw_fuzz_input_clear)

G_END_DECLS
