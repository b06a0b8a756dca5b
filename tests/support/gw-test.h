/* What the tests share. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* g_test_init(), with a private temporary folder for each test. */
void gw_test_init (int *argc, char ***argv);

/* These paths are freed when the test ends. */

/* A path in the test's own folder; the folders that lead to it exist. */
const char *gw_test_path (const char *relative);
/* Writes a file there. */
const char *gw_test_write (const char *relative, const char *text);
/* Copies a file or a whole folder there. */
const char *gw_test_copy (const char *source, const char *relative);
/* A path in the source tree: "tests/data/guard". */
const char *gw_test_source (const char *relative);
/* A path in the corpus, or NULL after marking the test as skipped. */
const char *gw_test_corpus (const char *relative);
/* The text of a file. */
const char *gw_test_read (const char *path);

/* A context with the plugins of this build. */
GwContext *gw_test_context_new (void);
/* Writes a file and opens it. */
GwDocument *gw_test_open (GwContext *context, const char *relative, const char *text);
/* The document as it would be saved; freed when the test ends. */
const char *gw_test_text (GwDocument *document);
/* All problems, a line each, with the test's folder left out; freed when the test ends. */
const char *gw_test_problems (const GwProblems *problems);

typedef struct
{
  int status;
  const char *out; /* freed when the test ends */
  const char *err;
} GwTestRun;

/* Runs a program with the arguments up to a NULL. "gridwit" is this build's. */
GwTestRun gw_test_run (const char *program, ...) G_GNUC_NULL_TERMINATED;

#define gw_assert_contains(text, part) gw_test_assert_contains (G_STRLOC, (text), (part))
void gw_test_assert_contains (const char *place, const char *text, const char *part);

G_END_DECLS
