/* The rows of an object: its name and class, an agent's body and variables, and the rest. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "editor/level/gw-level-objects.h"
#include "gw-level-form.h"
#include "world/gw-world-tools.h"

#define MAX_BODY_VALUE 10000

typedef struct
{
  GwLevelForm *form;
  const GwLevel *level;
  const GwObject *object;
  const char *heading; /* for the next row */
} Builder;

static const char *
keep_copy (Builder *builder, const char *text)
{
  return gw_level_form_keep (builder->form, g_strdup (text));
}

static const char *
keep_number (Builder *builder, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return keep_copy (builder, gw_format_number (buffer, number));
}

static gboolean
has_row (Builder *builder, const char *property)
{
  for (guint i = 0; i < builder->form->rows->len; i++)
    {
      const GwFormRow *row = &g_array_index (builder->form->rows, GwFormRow, i);
      if (!row->is_attribute && g_ascii_strcasecmp (row->spec.name, property) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
add_attribute (Builder *builder, const char *label, const char *name, const char *value)
{
  GwFormRow row = { { label, NULL, GW_ATTRIBUTE_TEXT, .name = name },
                    .translatable = TRUE,
                    .is_attribute = TRUE };

  row.value = gw_node_get (builder->object->node, name);
  if (row.value == NULL && *value != '\0')
    row.value = keep_copy (builder, value);
  g_array_append_val (builder->form->rows, row);
}

static void
add_property (Builder *builder, GwFormRow row)
{
  if (has_row (builder, row.spec.name))
    return;

  row.heading = g_steal_pointer (&builder->heading);
  row.property = gw_object_find_property (builder->object, row.spec.name);
  row.value = gw_property_get_value (row.property);
  g_array_append_val (builder->form->rows, row);
}

static GArray *
begin_choices (const char *value, const char *label)
{
  GArray *choices = g_array_new (TRUE, TRUE, sizeof (GwChoice));

  return g_array_append_vals (choices, &(GwChoice){ value, label }, 1);
}

static const GwChoice *
end_choices (Builder *builder, GArray *choices)
{
  return gw_level_form_keep (builder->form, g_array_free (choices, FALSE));
}

/* The level's lines, or else its named objects and the one that the property now points to. */
static const GwChoice *
list_objects (Builder *builder, const char *property, const char *none, const char *none_label)
{
  const char *present = gw_property_get_value (gw_object_find_property (builder->object, property));
  gboolean lines = g_ascii_strcasecmp (property, GW_PROPERTY_ROUTE) == 0;
  GArray *choices = begin_choices (none, none_label);

  for (guint i = 0; i < builder->level->objects->len; i++)
    {
      const GwObject *object = builder->level->objects->pdata[i];
      gboolean is_line = object->shape == GW_OBJECT_POLYLINE || object->shape == GW_OBJECT_POLYGON;
      gboolean named = *object->name != '\0';
      GwChoice choice = { keep_number (builder, object->id) };

      if (!(lines ? is_line : named) && g_strcmp0 (choice.value, present) != 0)
        continue;
      choice.label =
          gw_level_form_keep (builder->form, named ? g_strdup (object->name)
                                                   : g_strdup_printf (_ ("Object %u"), object->id));
      g_array_append_val (choices, choice);
    }
  return end_choices (builder, choices);
}

static void
add_body_number (
    Builder *builder, const char *label, const char *hint, const char *name, double fallback)
{
  GwAttributeSpec spec = { label,
                           hint,
                           GW_ATTRIBUTE_NUMBER,
                           .name = name,
                           .default_value = keep_number (builder, fallback),
                           .maximum = MAX_BODY_VALUE };

  add_property (builder, (GwFormRow){ spec, TRUE, .property_type = "float" });
}

static void
add_body (Builder *builder)
{
  GwAttributeSpec route = { N_ ("Route"), N_ ("The line that patrol() follows"),
                            GW_ATTRIBUTE_CHOICE, .name = GW_PROPERTY_ROUTE };

  add_body_number (builder, N_ ("Speed"), N_ ("Cells a second"), GW_PROPERTY_SPEED,
                   GW_DEFAULT_SPEED);
  add_body_number (builder, N_ ("Sight"), N_ ("How many cells away it can see"), GW_PROPERTY_SIGHT,
                   GW_DEFAULT_SIGHT);
  route.choices = list_objects (builder, GW_PROPERTY_ROUTE, "", _ ("None"));
  add_property (builder, (GwFormRow){ route, TRUE, .property_type = "object" });
}

static const GwChoice *
list_values (Builder *builder, const char *fallback, const char *const *values)
{
  GArray *choices = begin_choices (
      "", gw_level_form_keep (builder->form, g_strdup_printf (_ ("Default (%s)"), fallback)));

  for (; *values != NULL; values++)
    g_array_append_vals (choices, &(GwChoice){ keep_copy (builder, *values) }, 1);
  return end_choices (builder, choices);
}

/* A boolean is a list too, since a tick box cannot go back to the default. */
static void
add_variable (Builder *builder, const GwVariable *variable)
{
  static const char *const booleans[] = { "true", "false", NULL };
  const char *name = keep_copy (builder, variable->name);
  const char *initial = gw_level_form_keep (builder->form, gw_value_to_string (&variable->initial));
  GwFormRow row = { { name, NULL, GW_ATTRIBUTE_CHOICE, .name = name } };

  if (variable->initial.type == GW_TYPE_BOOLEAN)
    {
      row.property_type = "bool";
      row.spec.choices = list_values (builder, initial, booleans);
    }
  else if (variable->initial.type == GW_TYPE_OBJECT)
    {
      row.property_type = "object";
      row.spec.choices = list_objects (builder, name, "", _ ("Default"));
    }
  else if (variable->choices != NULL)
    row.spec.choices = list_values (builder, initial, variable->choices);
  else
    {
      gboolean number = variable->initial.type == GW_TYPE_NUMBER;

      row.property_type = number ? "float" : NULL;
      row.spec.type = number ? GW_ATTRIBUTE_NUMBER : GW_ATTRIBUTE_TEXT;
      row.spec.default_value = initial;
    }
  add_property (builder, row);
}

/* A behaviour with errors still declares its own variables. */
static void
add_variables (Builder *builder, GwDocument *behaviour)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = gw_program_compile (behaviour, NULL, problems);

  builder->heading = _ ("Variables");
  if (program != NULL)
    {
      const GPtrArray *variables = gw_program_get_variables (program);

      for (guint i = 0; i < variables->len; i++)
        add_variable (builder, variables->pdata[i]);
    }
  else if (gw_document_get_description (behaviour) != NULL)
    {
      g_autoptr (GwScope) scope = gw_document_make_scope (behaviour);

      for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
        add_variable (builder, gw_scope_get_variable (scope, i));
    }
}

static void
add_other_property (Builder *builder, const GwNode *property)
{
  const char *name = gw_node_get (property, "name");
  const char *type = gw_node_get (property, "type");
  GwFormRow row = { { name, NULL, GW_ATTRIBUTE_TEXT, .name = name },
                    .property_type = type,
                    .keep_empty = TRUE };

  /* A class or a list has members in place of a value. */
  if (name == NULL || g_strcmp0 (type, "class") == 0 || g_strcmp0 (type, "list") == 0)
    return;

  if (g_strcmp0 (type, "bool") == 0)
    row.spec.type = GW_ATTRIBUTE_BOOLEAN;
  else if (g_strcmp0 (type, "int") == 0 || g_strcmp0 (type, "float") == 0)
    {
      row.spec.type = GW_ATTRIBUTE_NUMBER;
      row.keep_empty = FALSE;
    }
  else if (g_strcmp0 (type, "object") == 0)
    {
      row.spec.type = GW_ATTRIBUTE_CHOICE;
      row.spec.choices = list_objects (builder, name, "0", _ ("None"));
    }
  add_property (builder, row);
}

void
gw_level_form_add_object (GwLevelForm *form, const GwLevel *level, const GwObject *object)
{
  static const GwFormRow behaviour_row = {
    { N_ ("Behaviour"), N_ ("How it thinks"), GW_ATTRIBUTE_FILE, .name = GW_PROPERTY_BEHAVIOUR },
    TRUE,
    .property_type = "file",
  };
  Builder builder = { form, level, object };
  gboolean is_agent = gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) != NULL;
  GwDocument *behaviour = gw_object_open_behaviour (object, NULL);
  g_autoptr (GPtrArray) properties = gw_object_list_properties (object);

  form->object = object->node;
  form->title = is_agent ? _ ("Agent") : _ ("Object");
  if (!is_agent && object->shape == GW_OBJECT_TILE)
    form->note = _ ("Give it a behaviour to make it an agent, with a speed and a route.");

  /* Tiled 1.9 alone wrote "class" for "type". */
  add_attribute (&builder, N_ ("Name"), "name", object->name);
  add_attribute (&builder, N_ ("Class"),
                 gw_node_get (object->node, "class") != NULL ? "class" : "type",
                 object->class_name);
  add_property (&builder, behaviour_row);
  if (behaviour != NULL)
    add_variables (&builder, behaviour);
  builder.heading = _ ("Body");
  if (is_agent)
    add_body (&builder);

  builder.heading = _ ("Other Properties");
  for (guint i = 0; i < properties->len; i++)
    add_other_property (&builder, properties->pdata[i]);
}
