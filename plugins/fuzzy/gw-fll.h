/* fuzzylite's language, FLL, as version 6 reads and writes it. */

#pragma once

#include <gridwit/conversion.h>

#include "gw-fuzzy.h"

G_BEGIN_DECLS

extern const GwImporterTable gw_fll_importer;
extern const GwExporterTable gw_fll_exporter;

/* "algebraic-sum" as fuzzylite spells it: "AlgebraicSum". */
char *gw_fll_name_class (const char *value);
/* A term's formula in the other language. An error's message is the cause alone. */
char *gw_fll_import_formula (const char *text, GError **error);
/* `names` gives what variables are called in the file. */
char *gw_fll_export_formula (const char *text, GHashTable *names, GError **error);
/* fuzzylite takes such a word for a function, even in a rule. */
gboolean gw_fll_is_function (const char *name);

G_END_DECLS
