/* What the files of the field share. */

#pragma once

#include "kit/forms/gw-completion.h"
#include "kit/forms/gw-field.h"

G_BEGIN_DECLS

struct _GwField
{
  GtkWidget parent_instance;

  GwAttributeType type;
  char *name; /* the untranslated label */
  char *default_value;
  double minimum;
  double maximum;
  GPtrArray *choices; /* the value of each item of the drop-down */

  GtkWidget *label; /* NULL for a boolean */
  GtkWidget *row;
  GtkWidget *editor; /* a check button, a drop-down, an entry or a text area */
  GtkWidget *problem_label;
  GtkWidget *pick_button;
  GwCompletion *completion; /* or NULL */
  GwSuggestFunc suggest;
  gpointer suggest_data;

  char *value;      /* as last set or taken */
  gboolean pending; /* the entry holds text that has not been taken */
  gboolean typing;  /* something changed since "finished" */
  gboolean silent;  /* the change is not the designer's */
  gboolean bare;
  char *refusal;
  char *problem;
  GwSeverity severity;
};

gboolean gw_field_is_formula (GwField *self);
/* As if it were typed. */
void gw_field_set_text (GwField *self, const char *text);
void gw_field_name_part (GwField *self, GtkWidget *part, const char *prefix);
/* Rewrites `text` as a file holds numbers. Returns why it is none for this field, or NULL. */
char *gw_field_tidy_number (GwField *self, char **text);

G_END_DECLS
