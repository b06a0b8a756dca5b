/* Projects with names, folders and locales that careless code trips on. */

#pragma once

#include "gw-test.h"

G_BEGIN_DECLS

#define GW_AWKWARD "<b>&\"%s%n'"
#define GW_AWKWARD_FOLDER "我的 游戏 <b>&%s"

/* A file of each technique and kind, as EXAMPLE/FILE, up to a NULL. */
extern const char *const gw_awkward_samples[];

/* Copies a sample's example into GW_AWKWARD_FOLDER, and puts beside the sample a copy of it. That
 * copy's own name, and the names in it, have GW_AWKWARD. Its path is freed when the test ends. */
const char *gw_awkward_write (const char *sample);
/* Compiles de_DE.UTF-8, and returns the folder for LOCPATH. */
const char *gw_awkward_make_german (void);

G_END_DECLS
