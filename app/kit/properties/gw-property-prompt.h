/* Asks for the name, and perhaps the type, of a custom property. */

#pragma once

#include <adwaita.h>

#include "kit/properties/gw-property-types.h"

G_BEGIN_DECLS

typedef struct
{
  /* Why the name will not do, or NULL. */
  const char *(*check) (GtkWidget *parent, const char *name);
  /* `type` is Tiled's, or else NULL and `type_name` is one of the project's. */
  void (*add) (GtkWidget *parent, const char *name, const char *type, const char *type_name);
  void (*rename) (GtkWidget *parent, const char *name, const char *new_name);
} GwPropertyPrompt;

/* `prompt` is static. */
void gw_property_prompt_add (const GwPropertyPrompt *prompt,
                             GtkWidget *parent,
                             const GwPropertyTypes *types);
void
gw_property_prompt_rename (const GwPropertyPrompt *prompt, GtkWidget *parent, const char *name);

/* What one of Tiled's types is called, translated. */
const char *gw_property_type_get_label (const char *type);

G_END_DECLS
