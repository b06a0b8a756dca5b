/* Runs `gridwit` as a person at a shell would. All texts are freed when the test ends. */

#pragma once

#include <json-glib/json-glib.h>

#include "gw-test.h"

G_BEGIN_DECLS

/* Runs a shell line in the test's folder, where `gridwit` is this build's. */
GwTestRun gw_shell (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The same, and fails unless it exits with `status`. */
GwTestRun gw_shell_expect (int status, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Fails unless the line exits with 2, prints no result, and says `message`. */
void gw_assert_unusable (const char *line, const char *message);

/* The matches of a JSONPath in the run's output, as compact JSON parted by commas. */
const char *gw_query (GwTestRun run, const char *path);
double gw_query_number (GwTestRun run, const char *path);

/* Writes a map of 5 by 3 cells with a wall down the middle that is open at the bottom. Its tileset
 * is tiles.tsx, on line 3, and that has tiles.png on line 3. `objects` start on line 8. */
void gw_write_level (const char *name, const char *objects);

G_END_DECLS
