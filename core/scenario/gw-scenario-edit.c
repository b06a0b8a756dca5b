#include "scenario/gw-scenario-edit.h"

#include <math.h>

#include "scenario/gw-scenario-format.h"
#include "scenario/gw-scenario-objects.h"

static const char *const attribute_order[] = {
  "version",   "level",  "at",     "from",  "until", "seconds", "seed",
  "seeds",     "player", "object", "any",   "every", "state",   "event",
  "condition", "reach",  "mover",  "share", NULL,
};

static void
set (GwNode *node, const char *attribute, const char *value)
{
  gw_node_set_in_order (node, attribute, value, attribute_order);
}

static void
set_number (GwNode *node, const char *attribute, gboolean is_wanted, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  set (node, attribute, is_wanted ? gw_format_number (buffer, number) : NULL);
}

void
gw_scenario_set_level (GwDocument *document, const char *level_path)
{
  g_autofree char *reference = gw_document_refer_to (document, level_path);

  set (gw_document_get_root (document), "level", reference);
}

void
gw_scenario_set_seconds (GwDocument *document, double seconds)
{
  set_number (gw_document_get_root (document), "seconds", TRUE, seconds);
}

void
gw_scenario_set_seeds (GwDocument *document, guint64 first, guint count)
{
  g_autofree char *seed = first != 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, first) : NULL;
  g_autofree char *seeds = count > 1 ? g_strdup_printf ("%u", count) : NULL;

  set (gw_document_get_root (document), "seed", seed);
  set (gw_document_get_root (document), "seeds", seeds);
}

void
gw_scenario_set_place (GwDocument *document, const GwPoint *place)
{
  GwValue value = gw_value_point (place != NULL ? *place : (GwPoint){ 0, 0 });
  g_autofree char *text = place != NULL ? gw_scenario_write_value (NULL, &value) : NULL;

  set (gw_document_get_root (document), "player", text);
}

void
gw_scenario_set_about (GwDocument *document, const char *about)
{
  GwNode *root = gw_document_get_root (document);
  GwNode *node = gw_node_get_child (root, GW_SCENARIO_ABOUT);

  if (about != NULL && *about != '\0')
    gw_node_set (
        node != NULL ? node : gw_node_add (root, GW_SCENARIO_ABOUT, gw_node_get_child (root, NULL)),
        NULL, about);
  else if (node != NULL)
    gw_node_remove (node);
}

GwNode *
gw_scenario_set_value (GwDocument *document,
                       const char *object,
                       const char *variable,
                       const char *value)
{
  GwNode *root = gw_document_get_root (document);
  GwNode *before = gw_node_get_child (root, NULL);
  GwNode *node = NULL;

  GW_FOR_EACH_CHILD (child, root, GW_SCENARIO_SET)
    if (g_strcmp0 (gw_node_get (child, "object"), object) == 0 &&
        gw_node_get (child, "every") == NULL &&
        g_strcmp0 (gw_node_get (child, "variable"), variable) == 0)
      node = child;

  if (node == NULL)
    {
      while (before != NULL &&
             (gw_node_is (before, GW_SCENARIO_ABOUT) || gw_node_is (before, GW_SCENARIO_SET)))
        before = gw_node_get_next (before, NULL);
      node = gw_node_add (root, GW_SCENARIO_SET, before);
      gw_node_set (node, "object", object);
      gw_node_set (node, "variable", variable);
    }
  gw_node_set (node, "value", value);
  return node;
}

GwNode *
gw_scenario_add_input (GwDocument *document,
                       const GwWorld *world,
                       guint64 tick,
                       const GwInput *input)
{
  GwNode *root = gw_document_get_root (document);
  GwNode *list = gw_node_get_child (root, GW_SCENARIO_INPUT);
  g_autofree char *object =
      input->object != 0 ? gw_scenario_name_object (world, input->object) : NULL;
  g_autofree char *value =
      input->value.type != GW_TYPE_NONE ? gw_scenario_write_value (world, &input->value) : NULL;
  const GwCueForm *form = gw_cue_get_form (&(GwCue){ .kind = input->kind, .value = value });
  GwNode *node = gw_node_add (list != NULL ? list : gw_node_add (root, GW_SCENARIO_INPUT, NULL),
                              form->element, NULL);

  gw_node_set_number (node, "at", gw_ticks_to_seconds (tick, gw_world_get_tick_rate (world)));
  if (input->kind != GW_INPUT_KEY)
    gw_node_set (node, "object", object);
  if (form->name != NULL)
    gw_node_set (node, form->name, input->name);
  if (form->value != NULL)
    gw_node_set (node, form->value, value);
  if (input->kind == GW_INPUT_EVENT && value != NULL &&
      gw_cue_guess_type (gw_document_get_context (document), value) != input->value.type)
    gw_node_set (node, "type", gw_type_get_name (input->value.type));
  return node;
}

void
gw_scenario_clear_input (GwDocument *document)
{
  GwNode *list;

  while ((list = gw_node_get_child (gw_document_get_root (document), GW_SCENARIO_INPUT)) != NULL)
    gw_node_remove (list);
}

/* Input may be long, so it stands last. */
GwNode *
gw_scenario_add_expectation (GwDocument *document, const GwExpectation *expectation)
{
  GwNode *root = gw_document_get_root (document);
  GwNode *before = NULL;
  GwNode *node;

  GW_FOR_EACH_CHILD (child, root, NULL)
    before = gw_node_is (child, GW_SCENARIO_INPUT) ? child : NULL;
  node = gw_node_add (root, gw_when_elements[expectation->when], before);
  gw_expectation_write (expectation, node);
  return node;
}

static void
write_times (const GwExpectation *expectation, GwNode *node)
{
  GwWhen when = expectation->when;
  gboolean is_span = when == GW_WHEN_ALWAYS || when == GW_WHEN_NEVER;
  double horizon = gw_expectation_get_horizon (expectation);

  set_number (node, "seconds", when == GW_WHEN_WITHIN || when == GW_WHEN_AT, expectation->seconds);
  set_number (node, "from", (is_span || when == GW_WHEN_WITHIN) && expectation->from > 0,
              expectation->from);
  set_number (node, "until", is_span && expectation->until > 0, expectation->until);
  if (horizon > gw_node_get_number (gw_node_get_parent (node), "seconds", 0))
    gw_scenario_set_seconds (gw_node_get_document (node), horizon);
}

void
gw_expectation_write (const GwExpectation *expectation, GwNode *node)
{
  char percent[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *share =
      g_strconcat (gw_format_number (percent, round (expectation->share * 1e8) / 1e6), "%", NULL);
  const char *subject = expectation->subject != NULL ? expectation->subject : "";
  const char *text = expectation->text != NULL ? expectation->text : "";

  if (!gw_node_is (node, gw_when_elements[expectation->when]))
    gw_node_rename (node, gw_when_elements[expectation->when]);
  write_times (expectation, node);
  for (guint who = GW_WHO_OBJECT; gw_who_attributes[who] != NULL; who++)
    set (node, gw_who_attributes[who], who == expectation->who ? subject : NULL);
  for (guint what = 0; gw_what_attributes[what] != NULL; what++)
    set (node, gw_what_attributes[what], what == expectation->what ? text : NULL);
  set (node, "mover", expectation->what == GW_WHAT_REACH ? expectation->mover : NULL);
  set (node, "share", expectation->share > 0 && expectation->share < 1 ? share : NULL);
}
