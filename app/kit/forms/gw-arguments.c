#include "kit/forms/gw-arguments.h"

#include <glib/gi18n-lib.h>

#include "expr/gw-outline.h"
#include "expr/gw-scope.h"
#include "kit/forms/gw-field.h"
#include "kit/gw-number-uses.h"
#include "plugin/gw-described.h"
#include "project/gw-name-uses.h"

struct _GwArguments
{
  GtkBox parent_instance;

  GwSite site;
  char *call;  /* as last shown or written */
  char *shape; /* the function and parameters that the fields were made for */
  GPtrArray *parts;
  GPtrArray *fields;
};

G_DEFINE_FINAL_TYPE (GwArguments, gw_arguments, GTK_TYPE_BOX)

enum
{
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static guint
get_index (GwArguments *self, GwField *field)
{
  guint index = 0;

  g_ptr_array_find (self->fields, field, &index);
  return index;
}

static void
on_field_changed (GwArguments *self, const char *text, GwField *field)
{
  guint index = get_index (self, field) + 1;

  g_free (self->parts->pdata[index]);
  self->parts->pdata[index] = g_strstrip (g_strdup (text));
  g_free (self->call);
  self->call = gw_call_join ((const char *const *) self->parts->pdata);
  g_signal_emit (self, signals[CHANGED], 0, self->call);
}

static void
on_field_finished (GwArguments *self)
{
  g_signal_emit (self, signals[FINISHED], 0);
}

static void
suggest (GwField *field, gpointer user_data)
{
  GwArguments *self = user_data;
  g_autoptr (GPtrArray) suggestions =
      gw_suggest_for_argument (&self->site, self->parts->pdata[0], get_index (self, field));

  gw_field_suggest_all (field, suggestions);
}

static const char *
describe (const GwParameter *parameter)
{
  if (parameter->type == GW_TYPE_DATA)
    return _ ("optional; or name = value, …");
  if (parameter->optional)
    return _ ("optional");
  if (parameter->takes == GW_TAKES_CLASS)
    return _ ("a class or a name");
  if (gw_parameter_get_name_kind (parameter) == GW_NAME_EVENT)
    return _ ("an event, in quotes");
  if (gw_parameter_get_name_kind (parameter) == GW_NAME_FILE)
    return _ ("a behaviour’s file, in quotes");
  if (parameter->takes == GW_TAKES_TYPE)
    return _ ("an agent type’s file, in quotes");
  return parameter->type == GW_TYPE_POINT ? _ ("an object or a point")
                                          : gw_type_describe (parameter->type);
}

static gboolean
find_number_site (gpointer data, GwField *field, GwNumberSite *site)
{
  GwArguments *self = data;
  const char *call = gw_attribute_get (self->site.attribute, self->site.node);
  guint index = get_index (self, field);
  const char *place = call;

  /* The parts are the function's name, and then its arguments. */
  for (guint i = 0; place != NULL && i <= index + 1; i++)
    {
      place = i < self->parts->len ? strstr (place, self->parts->pdata[i]) : NULL;
      if (place != NULL && i <= index)
        place += strlen (self->parts->pdata[i]);
    }
  if (place == NULL)
    return FALSE;

  site->node = gw_attribute_get_holder (self->site.attribute, self->site.node);
  site->attribute = self->site.attribute->name;
  site->cursor += (guint) (place - call);
  return TRUE;
}

static void
add_field (GwArguments *self, const GwFunction *function, guint index)
{
  const GwParameter *parameter = &function->parameters[index];
  /* As with a variable, it is taken at each key and a pick replaces it. */
  GwAttributeSpec spec = { parameter->name, describe (parameter), GW_ATTRIBUTE_VARIABLE };
  GwField *field = GW_FIELD (gw_field_new (&spec, NULL));
  g_autofree char *commas = g_strnfill (index, ',');
  g_autofree char *lead = g_strconcat (function->name, "(", commas, NULL);

  gw_field_set_suggest_func (field, suggest, self);
  gw_field_complete_at (field, &self->site, lead);
  gw_field_offer_number_uses (field, self->site.workspace, find_number_site, self);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_field_changed), self);
  g_signal_connect_swapped (field, "finished", G_CALLBACK (on_field_finished), self);
  g_ptr_array_add (self->fields, field);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (field));
}

static void
remove_fields (GwArguments *self)
{
  while (self->fields->len > 0)
    {
      GtkWidget *field = g_ptr_array_steal_index (self->fields, 0);

      g_signal_handlers_disconnect_by_data (field, self);
      gtk_box_remove (GTK_BOX (self), field);
    }
}

static void
fit_fields (GwArguments *self, const GwFunction *function)
{
  g_autoptr (GString) shape = g_string_new (function != NULL ? function->name : "");
  guint n_parameters = 0;

  while (function != NULL && n_parameters < GW_MAX_ARGUMENTS &&
         function->parameters[n_parameters].name != NULL)
    g_string_append_printf (shape, " %s", function->parameters[n_parameters++].name);
  if (g_strcmp0 (shape->str, self->shape) == 0)
    return;

  g_free (self->shape);
  self->shape = g_strdup (shape->str);
  remove_fields (self);
  for (guint i = 0; i < n_parameters; i++)
    add_field (self, function, i);
  gtk_widget_set_visible (GTK_WIDGET (self), n_parameters > 0);
}

/* Named values all go in the last field, whatever is left out before them. */
static void
gather_named_values (GwArguments *self, const GwFunction *function)
{
  guint last = self->fields->len;
  guint first = 1;
  char *values;

  if (last == 0 || function->parameters[last - 1].type != GW_TYPE_DATA)
    return;
  while (first < MIN (last, self->parts->len) && !gw_argument_is_named (self->parts->pdata[first]))
    first++;
  if (first == self->parts->len)
    return;

  values = g_strjoinv (", ", (GStrv) self->parts->pdata + first);
  g_ptr_array_set_size (self->parts, (int) first);
  while (self->parts->len < last)
    g_ptr_array_add (self->parts, g_strdup (""));
  g_ptr_array_add (self->parts, values);
}

void
gw_arguments_refresh (GwArguments *self)
{
  const char *call = gw_attribute_get (self->site.attribute, self->site.node);
  g_auto (GStrv) parts = NULL;
  g_autoptr (GwScope) scope = NULL;
  const GwFunction *function;

  /* A half-typed argument may not split as it was joined. */
  if (self->shape != NULL && g_strcmp0 (call, self->call) == 0)
    return;

  g_free (self->call);
  self->call = g_strdup (call);
  parts = call != NULL ? gw_call_split (call) : NULL;
  scope = parts != NULL ? gw_document_make_scope (gw_node_get_document (self->site.node)) : NULL;
  function = scope != NULL ? gw_scope_find_function (scope, parts[0]) : NULL;
  fit_fields (self, function);

  g_ptr_array_set_size (self->parts, 0);
  for (guint i = 0; parts != NULL && parts[i] != NULL; i++)
    g_ptr_array_add (self->parts, g_strdup (parts[i]));
  if (function != NULL)
    gather_named_values (self, function);
  while (self->parts->len <= self->fields->len)
    g_ptr_array_add (self->parts, g_strdup (""));
  for (guint i = 0; i < self->fields->len; i++)
    gw_field_set_value (self->fields->pdata[i], self->parts->pdata[i + 1]);
}

static void
gw_arguments_dispose (GObject *object)
{
  remove_fields (GW_ARGUMENTS (object));
  G_OBJECT_CLASS (gw_arguments_parent_class)->dispose (object);
}

static void
gw_arguments_finalize (GObject *object)
{
  GwArguments *self = GW_ARGUMENTS (object);

  g_free (self->call);
  g_free (self->shape);
  g_ptr_array_unref (self->parts);
  g_ptr_array_unref (self->fields);
  G_OBJECT_CLASS (gw_arguments_parent_class)->finalize (object);
}

static void
gw_arguments_class_init (GwArgumentsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_arguments_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_arguments_finalize;

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_ARGUMENTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FINISHED] = g_signal_new ("finished", GW_TYPE_ARGUMENTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
gw_arguments_init (GwArguments *self)
{
  self->parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->fields = g_ptr_array_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self), "arguments");
}

GtkWidget *
gw_arguments_new (const GwSite *site)
{
  GwArguments *self = g_object_new (GW_TYPE_ARGUMENTS, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, "name", "arguments", "visible", FALSE, NULL);

  self->site = *site;
  return GTK_WIDGET (self);
}
