/* STRIPS PDDL as a planning problem. Objects and actions keep their names, in lower case. */

#pragma once

#include <gridwit/conversion.h>

G_BEGIN_DECLS

#define GW_PDDL_SUFFIX ".pddl"

extern const GwImporterTable gw_pddl_importer;

/* A document of the caller's own, from a domain and a problem in either order. If `other_path` is
 * NULL, `path` is a problem and its domain is looked for. Warnings go to `problems`, which may be
 * NULL. */
GwDocument *gw_pddl_load (GwContext *context,
                          const char *path,
                          const char *other_path,
                          GwProblems *problems,
                          GError **error);

G_END_DECLS
