#include "kit/properties/gw-property-prompt.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>

#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"

#define FORM_KEY "gw-property-form"

static const GwChoice plain_types[] = {
  { "string", N_ ("Text") },        { "int", N_ ("Whole Number") }, { "float", N_ ("Number") },
  { "bool", N_ ("True or False") }, { "color", N_ ("Colour") },     { "file", N_ ("File") },
  { "object", N_ ("Object") },
};

typedef struct
{
  const GwPropertyPrompt *prompt;
  GtkWidget *parent; /* weak */
  GtkWidget *box;
  GtkEditable *entry;
  GtkWidget *problem_label;
  GtkDropDown *types; /* NULL when renaming */
  char *old_name;
} Form;

const char *
gw_property_type_get_label (const char *type)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_types); i++)
    if (g_str_equal (plain_types[i].value, type))
      return _ (plain_types[i].label);
  return g_str_equal (type, "list") ? _ ("List") : type;
}

static void
form_free (gpointer data)
{
  Form *form = data;

  g_clear_weak_pointer (&form->parent);
  g_free (form->old_name);
  g_free (form);
}

static char *
get_name (const Form *form)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (form->entry)));
}

static gboolean
check_name (Form *form)
{
  g_autofree char *name = get_name (form);
  gboolean is_new = *name != '\0' && g_strcmp0 (name, form->old_name) != 0 && form->parent != NULL;
  const char *problem = is_new ? form->prompt->check (form->parent, name) : NULL;

  gw_problem_label_set (form->problem_label, GW_SEVERITY_ERROR, problem);
  gw_allow_answer (form->box, "accept", is_new && problem == NULL);
  return is_new && problem == NULL;
}

static void
on_mapped (Form *form)
{
  check_name (form);
  gtk_widget_grab_focus (GTK_WIDGET (form->entry));
}

static void
on_answered (GtkWidget *parent, const char *id, GtkWidget *box)
{
  Form *form = g_object_get_data (G_OBJECT (box), FORM_KEY);
  g_autofree char *name = get_name (form);

  if (!g_str_equal (id, "accept") || !check_name (form))
    return;
  if (form->types == NULL)
    {
      form->prompt->rename (parent, form->old_name, name);
      return;
    }

  guint index = gtk_drop_down_get_selected (form->types);
  if (index < G_N_ELEMENTS (plain_types))
    form->prompt->add (parent, name, plain_types[index].value, NULL);
  else
    form->prompt->add (
        parent, name, NULL,
        gtk_string_object_get_string (gtk_drop_down_get_selected_item (form->types)));
}

static Form *
form_new (const GwPropertyPrompt *prompt, GtkWidget *parent, const char *name)
{
  Form *form = g_new0 (Form, 1);

  form->prompt = prompt;
  form->old_name = g_strdup (name);
  form->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  form->entry = g_object_new (GTK_TYPE_ENTRY, "name", "property-name", "placeholder-text",
                              _ ("Name"), "text", name, "activates-default", TRUE, NULL);
  form->problem_label = gw_problem_label_new ();
  g_set_weak_pointer (&form->parent, parent);

  gtk_widget_set_name (form->problem_label, "property-problem");
  gtk_box_append (GTK_BOX (form->box), GTK_WIDGET (form->entry));
  gtk_box_append (GTK_BOX (form->box), form->problem_label);
  g_object_set_data_full (G_OBJECT (form->box), FORM_KEY, form, form_free);
  g_signal_connect_swapped (form->entry, "changed", G_CALLBACK (check_name), form);
  g_signal_connect_data (form->box, "map", G_CALLBACK (on_mapped), form, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return form;
}

static void
ask (Form *form, const char *heading, const char *verb)
{
  const GwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "accept", verb, ADW_RESPONSE_SUGGESTED },
                               { NULL } };

  gw_ask (form->parent, heading, NULL, form->box, answers, on_answered);
}

void
gw_property_prompt_add (const GwPropertyPrompt *prompt,
                        GtkWidget *parent,
                        const GwPropertyTypes *types)
{
  g_autoptr (GPtrArray) custom = gw_property_types_list (types, "property");
  GtkStringList *labels = gtk_string_list_new (NULL);
  Form *form = form_new (prompt, parent, "");

  for (gsize i = 0; i < G_N_ELEMENTS (plain_types); i++)
    gtk_string_list_append (labels, _ (plain_types[i].label));
  for (guint i = 0; i < custom->len; i++)
    gtk_string_list_append (labels, ((const GwPropertyType *) custom->pdata[i])->name);

  form->types = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
  g_object_set (form->types, "name", "property-type", "tooltip-text", _ ("Type"), NULL);
  gtk_box_append (GTK_BOX (form->box), GTK_WIDGET (form->types));
  ask (form, _ ("Add Property"), _ ("_Add"));
}

void
gw_property_prompt_rename (const GwPropertyPrompt *prompt, GtkWidget *parent, const char *name)
{
  ask (form_new (prompt, parent, name), _ ("Rename Property"), _ ("_Rename"));
}
