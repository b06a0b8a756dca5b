/* The rows of an agent: its behaviour, its variables and its body. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "editor/level/gw-level-objects.h"
#include "gw-level-form.h"
#include "kit/gw-property-list.h"
#include "level/gw-level-edit.h"
#include "project/gw-name-uses.h"
#include "world/gw-world-tools.h"

#define MAX_BODY_VALUE 10000

static const char *
keep_copy (GwLevelForm *form, const char *text)
{
  return gw_level_form_keep (form, g_strdup (text));
}

static const char *
get_property (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const GwNode *property = gw_object_find_property (form->objects->pdata[index], row->name);

  if (property == NULL || row->spec.kind != GW_ROW_FILE)
    return gw_property_get_value (property);
  return gw_level_form_keep (form, gw_rebase_reference (gw_property_get_value (property),
                                                        gw_node_get_document (property),
                                                        form->level->document));
}

static void
set_property (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_properties_set (form->nodes->pdata[index], row->name, row->property_type, value);
}

static void
add_property (GwLevelForm *form, GwFormRow row)
{
  static const GwFormStore store = { get_property, set_property };

  for (guint i = 0; i < form->hidden->len; i++)
    if (g_ascii_strcasecmp (form->hidden->pdata[i], row.name) == 0)
      return;

  row.store = &store;
  row.property = gw_object_find_property (form->objects->pdata[0], row.name);
  row.inherited = row.property != NULL && !gw_node_is_within (row.property, form->nodes->pdata[0]);
  g_ptr_array_add (form->hidden, (gpointer) row.name);
  gw_level_form_add (form, &row);
}

static GArray *
begin_choices (const char *label)
{
  GArray *choices = g_array_new (TRUE, TRUE, sizeof (GwChoice));

  return g_array_append_vals (choices, &(GwChoice){ "", label }, 1);
}

static const GwChoice *
end_choices (GwLevelForm *form, GArray *choices)
{
  return gw_level_form_keep (form, g_array_free (choices, FALSE));
}

/* The level's lines, or else its named objects, and the one that the property now points to. */
static const GwChoice *
list_objects (GwLevelForm *form, const char *property, const char *none_label)
{
  const char *present =
      gw_property_get_value (gw_object_find_property (form->objects->pdata[0], property));
  guint64 present_id = present != NULL ? g_ascii_strtoull (present, NULL, 10) : 0;
  gboolean lines = g_ascii_strcasecmp (property, GW_PROPERTY_ROUTE) == 0;
  GArray *choices = begin_choices (none_label);

  for (guint i = 0; i < form->level->objects->len; i++)
    {
      const GwObject *object = form->level->objects->pdata[i];
      gboolean is_line = object->shape == GW_OBJECT_POLYLINE || object->shape == GW_OBJECT_POLYGON;
      gboolean named = *object->name != '\0';

      if (object->id == 0 || (!(lines ? is_line : named) && object->id != present_id))
        continue;

      GwChoice choice = {
        gw_level_form_keep (form, g_strdup_printf ("%u", object->id)),
        named ? object->name
              : gw_level_form_keep (form, g_strdup_printf (_ ("Object %u"), object->id)),
      };
      g_array_append_val (choices, choice);
    }
  return end_choices (form, choices);
}

static void
add_body (GwLevelForm *form)
{
  GwRowSpec speed = { N_ ("Speed"),
                      N_ ("Cells a second"),
                      GW_ROW_NUMBER,
                      gw_level_form_keep_number (form, GW_DEFAULT_SPEED),
                      .maximum = MAX_BODY_VALUE,
                      .domain = GETTEXT_PACKAGE };
  GwRowSpec sight = { N_ ("Sight"),
                      N_ ("How many cells away it can see"),
                      GW_ROW_NUMBER,
                      gw_level_form_keep_number (form, GW_DEFAULT_SIGHT),
                      .maximum = MAX_BODY_VALUE,
                      .domain = GETTEXT_PACKAGE };
  /* With no domain, since the choices are the designer's names. */
  GwRowSpec route = { _ ("Route"), _ ("The line that patrol() follows"), GW_ROW_OBJECT,
                      .choices = list_objects (form, GW_PROPERTY_ROUTE, _ ("None")) };
  guint first = form->rows->len;

  gw_level_form_begin_group (form, N_ ("Body"), FALSE);
  add_property (form, (GwFormRow){ speed, GW_PROPERTY_SPEED, .property_type = "float" });
  sight.short_label = form->rows->len > first ? sight.label : NULL;
  add_property (form, (GwFormRow){ sight, GW_PROPERTY_SIGHT, .property_type = "float" });
  add_property (form, (GwFormRow){ route, GW_PROPERTY_ROUTE, .property_type = "object" });
}

static const GwChoice *
list_values (GwLevelForm *form, const char *fallback, const char *const *values)
{
  GArray *choices =
      begin_choices (gw_level_form_keep (form, g_strdup_printf (_ ("Default (%s)"), fallback)));

  for (; *values != NULL; values++)
    g_array_append_vals (choices, &(GwChoice){ keep_copy (form, *values) }, 1);
  return end_choices (form, choices);
}

/* A boolean is a list too, since a tick box cannot go back to the default. */
static void
add_variable (GwLevelForm *form, const GwVariable *variable)
{
  static const char *const booleans[] = { "true", "false", NULL };
  const char *name = keep_copy (form, variable->name);
  const char *initial = gw_level_form_keep (form, gw_value_to_string (&variable->initial));
  GwFormRow row = { { name, name, GW_ROW_CHOICE }, name };

  if (variable->initial.type == GW_TYPE_BOOLEAN)
    {
      row.property_type = "bool";
      row.spec.choices = list_values (form, initial, booleans);
    }
  else if (variable->initial.type == GW_TYPE_OBJECT)
    {
      row.property_type = "object";
      row.spec.kind = GW_ROW_OBJECT;
      row.spec.choices = list_objects (form, name, _ ("Default"));
    }
  else if (variable->choices != NULL)
    row.spec.choices = list_values (form, initial, variable->choices);
  else
    {
      gboolean number = variable->initial.type == GW_TYPE_NUMBER;

      row.property_type = number ? "float" : NULL;
      row.spec.kind = number ? GW_ROW_NUMBER : GW_ROW_TEXT;
      row.spec.default_value = initial;
    }
  add_property (form, row);
}

/* A behaviour with errors still declares its own variables. */
static void
add_variables (GwLevelForm *form, GwDocument *behaviour)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = gw_program_compile (behaviour, NULL, problems);

  gw_level_form_begin_group (form, N_ ("Variables"), FALSE);
  if (program != NULL)
    {
      const GPtrArray *variables = gw_program_get_variables (program);

      for (guint i = 0; i < variables->len; i++)
        add_variable (form, variables->pdata[i]);
    }
  else if (gw_document_get_description (behaviour) != NULL)
    {
      g_autoptr (GwScope) scope = gw_document_make_agent_scope (behaviour);

      for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
        add_variable (form, gw_scope_get_variable (scope, i));
    }
}

gboolean
gw_level_form_add_agent (GwLevelForm *form)
{
  static const GwFormRow behaviour_row = {
    { N_ ("Behaviour"), N_ ("How it thinks"), GW_ROW_FILE, .domain = GETTEXT_PACKAGE },
    GW_PROPERTY_BEHAVIOUR,
    .property_type = "file",
  };

  add_property (form, behaviour_row);
  for (guint i = 0; i < form->objects->len; i++)
    if (gw_object_find_property (form->objects->pdata[i], GW_PROPERTY_BEHAVIOUR) == NULL)
      return FALSE;

  GwDocument *behaviour = gw_object_open_behaviour (form->objects->pdata[0], NULL);
  if (behaviour != NULL && !g_array_index (form->rows, GwFormRow, form->rows->len - 1).mixed)
    add_variables (form, behaviour);
  add_body (form);
  return TRUE;
}
