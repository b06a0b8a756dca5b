/* The RELAX NG schemas of this build, read by libxml2. */

#pragma once

#include "gw-test.h"

G_BEGIN_DECLS

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

typedef struct GwSchema GwSchema;

/* Their names, such as "fuzzy", without the one that the others include. */
GStrv gw_schema_list (void);

GwSchema *gw_schema_load (const char *name);
void gw_schema_free (GwSchema *schema);
/* Fails unless the text is well formed. */
gboolean gw_schema_accepts (const GwSchema *schema, const char *text);
/* Fails, showing the text, unless the schema's verdict is `is_valid`. */
void gw_schema_expect (const GwSchema *schema, gboolean is_valid, const char *text);
/* What its own file names, each once, by "element", "attribute" or "value". */
GStrv gw_schema_list_words (const GwSchema *schema, const char *what);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSchema, gw_schema_free)

G_END_DECLS
