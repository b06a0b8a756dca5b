/* A scrolling panel of fields about a tileset, which follow its model. */

#pragma once

#include "gw-tileset-model.h"
#include "kit/forms/gw-field.h"

G_BEGIN_DECLS

/* The start of a larger struct of its maker's. It lives as long as its panel. */
typedef struct GwTilesetForm GwTilesetForm;
typedef void (*GwFormFunc) (GwTilesetForm *form);

struct GwTilesetForm
{
  GwTilesetModel *model;
  GtkWidget *panel;
  GtkBox *heading;
  GtkLabel *title;
  GtkBox *box;       /* where widgets are being added */
  GwFormFunc update; /* called after each change of the model, before the fields read it; or NULL */
  GPtrArray *fields;
};

typedef struct
{
  GwAttributeSpec spec; /* its label names the undo step */
  /* NULL for the default. */
  const char *(*get) (GwTilesetForm *form, const GwAttributeSpec *spec);
  /* Called within a transaction, with NULL for the default. */
  void (*set) (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value);
} GwFormField;

/* The panel is floating. */
gpointer gw_tileset_form_new (gsize size, GwTilesetModel *model, const char *title);
void gw_tileset_form_update (GwTilesetForm *form);
GwTileset *gw_tileset_form_get_tileset (GwTilesetForm *form);
/* The form whose panel is, or holds, that widget. */
gpointer gw_tileset_form_find (GtkWidget *widget);

/* Starts a box in the panel, for the widgets that follow. */
GtkWidget *gw_tileset_form_add_section (GwTilesetForm *form);
GtkWidget *gw_tileset_form_add (GwTilesetForm *form, GtkWidget *widget);
/* The fields must outlive the form. Returns the last. */
GwField *
gw_tileset_form_add_fields (GwTilesetForm *form, const GwFormField *fields, guint n_fields);
/* A field that holds #rrggbb, with a button that chooses it. */
void gw_tileset_form_add_colour_field (GwTilesetForm *form, const GwFormField *field);
/* A heading, in a box that buttons can be added to. */
GtkBox *gw_tileset_form_add_heading (GwTilesetForm *form, const char *text);
/* A button that calls `func` within a transaction called `label`. With an icon, that is its
 * tooltip.
 */
GtkWidget *gw_tileset_form_add_button (
    GtkBox *box, const char *name, const char *icon, const char *label, GwFormFunc func);

GtkListBox *gw_tileset_form_add_list (GwTilesetForm *form, const char *name);
/* Removes the rows from `n_rows` on, and selects one. */
void gw_list_box_trim (GtkListBox *list, int n_rows, int selected);

/* What was typed as `prefix` and rrggbb. NULL for nothing, and, with a message, for no colour. */
char *gw_tileset_form_read_colour (GwTilesetForm *form, const char *typed, const char *prefix);

/* For the `set` of a field that holds no document's value: keeps a copy with the form. */
void gw_tileset_form_keep (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value);
/* And for its `get`. */
const char *gw_tileset_form_recall (GwTilesetForm *form, const GwAttributeSpec *spec);
/* The same, or else the default. */
const char *gw_tileset_form_get_kept (GwTilesetForm *form, const GwFormField *field);

G_END_DECLS
