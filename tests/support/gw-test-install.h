/* The one installed copy of this build, which tests share and must not change. It stands under
 * another prefix than it was built for. */

#pragma once

#include "gw-test.h"

G_BEGIN_DECLS

/* Paths in its prefix, its library folder and Gridwit's data folder; freed when the test ends. */
const char *gw_test_installed (const char *relative);
const char *gw_test_installed_library (const char *relative);
const char *gw_test_installed_data (const char *relative);

/* Runs a script in the test's own folder, with the arguments up to a NULL as $1 and so on. It stops
 * at the first command that fails. PATH, PKG_CONFIG_PATH and LD_LIBRARY_PATH lead to the copy. */
#define gw_test_shell(...) gw_test_run ("sh", gw_test_write_shell (), __VA_ARGS__)
const char *gw_test_write_shell (void);

G_END_DECLS
