/* What the files of the node form share. */

#pragma once

#include "kit/forms/gw-field.h"
#include "kit/forms/gw-node-form.h"

G_BEGIN_DECLS

struct _GwNodeForm
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  const GwDescription *description;
  GwNode *node;
  const GwKindSpec *kind;
  GwNodeForm *outer; /* the form that has this one as a row, or NULL */
  const GwNaming *namings;
  const char *old_label; /* the node's, from before the typing that is under way; interned */

  GPtrArray *fields;    /* one for each attribute of the kind */
  GPtrArray *row_kinds; /* what the Add menu counts in */
  GtkWidget *problem_label;
  GtkWidget *rows;
  GtkWidget *more_button;
};

#define FOR_EACH_ROW_FORM(row, self)                                                               \
  for (GtkWidget * (row) = gtk_widget_get_first_child ((self)->rows); (row) != NULL;               \
       (row) = gtk_widget_get_next_sibling (row))

/* gw-node-form.c */
void gw_node_form_tell_of_edit (GwNodeForm *self);
gboolean gw_node_form_shows_more (GwNodeForm *self);
/* Of a field or a row, which may be NULL. What is being typed in stays, even once it is empty. */
gboolean gw_node_form_part_has_focus (GtkWidget *widget);

/* gw-node-form-fields.c */
void gw_node_form_install_field_actions (GtkWidgetClass *klass);
void gw_node_form_add_field (GwNodeForm *self, const GwAttributeSpec *attribute);
/* The index of the field for that value, or the number of fields if there is none. */
guint gw_node_form_find_field (GwNodeForm *self, const GwNode *element, const char *name);
/* Whether this form, which may be NULL, or one round it has a field for that value. */
gboolean gw_node_form_has_field_for (GwNodeForm *self, const GwNode *element, const char *name);
/* Returns whether any are kept for More. */
gboolean gw_node_form_refresh_fields (GwNodeForm *self);

/* gw-node-form-rows.c */
void gw_node_form_install_row_actions (GtkWidgetClass *klass);
GMenu *gw_node_form_make_add_menu (GwNodeForm *self);
/* Returns whether any are kept for More. */
gboolean gw_node_form_refresh_rows (GwNodeForm *self);

G_END_DECLS
