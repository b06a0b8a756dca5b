/* Reads a scenario's document. What it does not know is an error: a misspelt attribute would
 * otherwise make a test that passes for no reason. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "project/gw-context-private.h"
#include "scenario/gw-scenario-format.h"
#include "world/gw-world-private.h"

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define MAX_WORDS 16

typedef struct
{
  GwScenario *scenario;
  GwContext *context;
  GwProblems *problems;
  gboolean has_seconds;
} Reader;

#define complain(reader, node, attribute, ...)                                                     \
  gw_problems_add ((reader)->problems, GW_SEVERITY_ERROR, node, attribute, __VA_ARGS__)

static int
find_word (const char *const *words, const char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], word))
      return i;
  return -1;
}

/* Other programs may add what they like in their own namespaces. */
static gboolean
is_foreign (const char *name)
{
  return strchr (name, ':') != NULL || g_str_equal (name, "xmlns");
}

static void
check_attributes (Reader *reader, const GwNode *node, const char *const *known)
{
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);
      GwSpelling spelling = { name };
      g_autofree char *message = NULL;

      if (is_foreign (name) || g_strv_contains (known, name))
        continue;
      for (guint j = 0; known[j] != NULL; j++)
        gw_spelling_offer (&spelling, known[j]);
      message = gw_spelling_explain (&spelling, _ ("<%s> has no attribute “%s”"),
                                     gw_node_get_name (node), name);
      complain (reader, node, name, "%s", message);
    }
}

static void
refuse_element (Reader *reader, const GwNode *node, GwSpelling *spelling)
{
  g_autofree char *message =
      gw_spelling_explain (spelling, _ ("<%s> does not belong in <%s>"), gw_node_get_name (node),
                           gw_node_get_name (gw_node_get_parent (node)));

  if (!is_foreign (gw_node_get_name (node)))
    complain (reader, node, NULL, "%s", message);
}

static void
refuse_children (Reader *reader, const GwNode *node)
{
  GW_FOR_EACH_CHILD (child, node, NULL)
    refuse_element (reader, child, &(GwSpelling){ "" });
}

static void
check_leaf (Reader *reader, const GwNode *node, const char *const *attributes)
{
  check_attributes (reader, node, attributes);
  refuse_children (reader, node);
  if (gw_node_get (node, NULL) != NULL)
    complain (reader, node, NULL, _ ("<%s> holds no text; use its attributes"),
              gw_node_get_name (node));
}

/* Without the spaces round it; NULL if that leaves nothing. */
static const char *
get_text (Reader *reader, const GwNode *node, const char *attribute)
{
  g_autofree char *text = g_strdup (gw_node_get (node, attribute));

  return text != NULL && *g_strstrip (text) != '\0' ? gw_context_intern (reader->context, text)
                                                    : NULL;
}

/* The editor shows these beside a half-made row. */
static const struct
{
  const char *attribute;
  const char *request;
} requests[] = {
  { "level", N_ ("say which level") },
  { "seconds", N_ ("say how many seconds") },
  { "at", N_ ("say at what time") },
  { "from", N_ ("say from what time") },
  { "until", N_ ("say until what time") },
  { "object", N_ ("say which object") },
  { "any", N_ ("say which class of objects") },
  { "every", N_ ("say which class of objects") },
  { "state", N_ ("say which state") },
  { "condition", N_ ("say what the condition is") },
  { "event", N_ ("say which event") },
  { "reach", N_ ("say what is to be reached") },
  { "key", N_ ("say which key") },
  { "variable", N_ ("say which variable") },
  { "function", N_ ("say which function") },
  { "value", N_ ("say what the value is") },
  { "to", N_ ("say where to move it") },
};

static const char *
require_text (Reader *reader, const GwNode *node, const char *attribute)
{
  const char *text = get_text (reader, node, attribute);

  for (guint i = 0; text == NULL && i < G_N_ELEMENTS (requests); i++)
    if (g_str_equal (requests[i].attribute, attribute))
      complain (reader, node, attribute, "%s", _ (requests[i].request));
  return text;
}

static gboolean
read_seconds (Reader *reader, const GwNode *node, const char *attribute, double *seconds)
{
  const char *text = require_text (reader, node, attribute);
  double number;

  if (text == NULL)
    return FALSE;
  if (!gw_parse_number (text, &number) || number < 0 || number > GW_SCENARIO_MAX_SECONDS)
    {
      complain (reader, node, attribute,
                _ ("“%s” must be a number of seconds from 0 to %d, not “%s”"), attribute,
                GW_SCENARIO_MAX_SECONDS, text);
      return FALSE;
    }
  *seconds = number;
  return TRUE;
}

static gboolean
read_optional_seconds (Reader *reader, const GwNode *node, const char *attribute, double *seconds)
{
  return gw_node_get (node, attribute) != NULL && read_seconds (reader, node, attribute, seconds);
}

/* `least` if it is absent or wrong. */
static guint64
read_count (Reader *reader, const GwNode *node, const char *attribute, guint64 least, guint64 most)
{
  const char *text = get_text (reader, node, attribute);
  guint64 count = least;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, least, most, &count, NULL))
    {
      g_autofree char *low = g_strdup_printf ("%" G_GUINT64_FORMAT, least);
      g_autofree char *high = g_strdup_printf ("%" G_GUINT64_FORMAT, most);

      complain (reader, node, attribute, _ ("“%s” must be a whole number from %s to %s, not “%s”"),
                attribute, low, high, text);
      return least;
    }
  return count;
}

static void
read_place (Reader *reader, const GwNode *root)
{
  const char *text = get_text (reader, root, "player");
  GwValue place;

  if (text == NULL)
    return;
  if (gw_value_parse (reader->context, GW_TYPE_POINT, text, &place, NULL) &&
      gw_point_is_place (place.as.point))
    {
      reader->scenario->has_place = TRUE;
      reader->scenario->place = place.as.point;
    }
  else
    complain (reader, root, "player", _ ("“%s” is not a place such as 3.5, 4.5"), text);
}

static void
read_root (Reader *reader, const GwNode *root)
{
  GwScenario *scenario = reader->scenario;
  const char *level = require_text (reader, root, "level");

  check_attributes (reader, root, WORDS ("version", "level", "seconds", "seed", "seeds", "player"));
  if (level != NULL)
    scenario->level_path = gw_document_resolve (scenario->document, level);
  reader->has_seconds = read_seconds (reader, root, "seconds", &scenario->seconds);
  scenario->seed = read_count (reader, root, "seed", 0, G_MAXUINT64);
  scenario->n_seeds = read_count (reader, root, "seeds", 1, GW_SCENARIO_MAX_SEEDS);
  read_place (reader, root);
}

/* The index of the one that the node has, or -1. */
static int
choose_attribute (Reader *reader, const GwNode *node, const char *const *names)
{
  int chosen = -1;

  for (int i = 0; names[i] != NULL; i++)
    {
      if (gw_node_get (node, names[i]) == NULL)
        continue;
      if (chosen >= 0)
        complain (reader, node, names[i], _ ("“%s” and “%s” cannot be used together"),
                  names[chosen], names[i]);
      else
        chosen = i;
    }
  return chosen;
}

static GwType
read_event_type (Reader *reader, const GwNode *node, const char *value)
{
  const char *name = get_text (reader, node, "type");

  if (name == NULL)
    return value != NULL ? gw_cue_guess_type (reader->context, value) : GW_TYPE_NONE;
  if (gw_type_from_name (name) == GW_TYPE_NONE)
    complain (reader, node, "type", _ ("“%s” is not one of: %s"), name,
              "boolean, number, text, point, object");
  return value != NULL ? gw_type_from_name (name) : GW_TYPE_NONE;
}

static void
check_cue_attributes (Reader *reader, const GwNode *node, const GwCueForm *form, gboolean is_timed)
{
  gboolean has_object = form->kind != GW_INPUT_KEY;
  const char *possible[] = {
    is_timed ? "at" : NULL,       form->name,
    has_object ? "object" : NULL, form->value,
    has_object ? "every" : NULL,  form->kind == GW_INPUT_EVENT ? "type" : NULL,
  };
  const char *known[MAX_WORDS] = { NULL };

  for (guint i = 0, count = 0; i < G_N_ELEMENTS (possible); i++)
    if (possible[i] != NULL)
      known[count++] = possible[i];
  check_leaf (reader, node, known);
}

static void
read_cue (Reader *reader, GwNode *node, const GwCueForm *form, gboolean is_timed)
{
  const char *const *targets = WORDS ("object", "every");
  int target = choose_attribute (reader, node, targets);
  GwCue cue = { .node = node, .kind = form->kind, .is_every = target == 1 };

  check_cue_attributes (reader, node, form, is_timed);
  if (is_timed && read_seconds (reader, node, "at", &cue.seconds) && reader->has_seconds &&
      cue.seconds > reader->scenario->seconds)
    gw_problems_add (reader->problems, GW_SEVERITY_WARNING, node, "at",
                     _ ("this comes after the scenario has ended"));
  if (target >= 0 || form->kind == GW_INPUT_MOVE)
    cue.object = require_text (reader, node, targets[MAX (target, 0)]);
  if (form->name != NULL)
    cue.name = require_text (reader, node, form->name);

  cue.value = form->value != NULL ? gw_node_get (node, form->value) : form->fixed_value;
  if (cue.value == NULL && (cue.kind == GW_INPUT_MOVE || cue.kind == GW_INPUT_VARIABLE))
    require_text (reader, node, form->value);
  if (cue.kind == GW_INPUT_EVENT)
    cue.type = read_event_type (reader, node, cue.value);
  g_array_append_val (is_timed ? reader->scenario->cues : reader->scenario->values, cue);
}

static const GwCueForm *
find_form (const GwNode *node)
{
  for (const GwCueForm *form = gw_cue_forms; form->element != NULL; form++)
    if (gw_node_is (node, form->element))
      return form;
  return NULL;
}

static void
read_input (Reader *reader, const GwNode *input)
{
  check_attributes (reader, input, (const char *const[]){ NULL });
  GW_FOR_EACH_CHILD (node, input, NULL)
    {
      GwSpelling spelling = { gw_node_get_name (node) };

      if (find_form (node) != NULL)
        {
          read_cue (reader, node, find_form (node), TRUE);
          continue;
        }
      for (const GwCueForm *form = gw_cue_forms; form->element != NULL; form++)
        gw_spelling_offer (&spelling, form->element);
      refuse_element (reader, node, &spelling);
    }
}

static void
check_expectation_attributes (Reader *reader, const GwExpectation *expectation)
{
  const char *known[MAX_WORDS] = { "object", "any",   "every", "state", "condition",
                                   "event",  "reach", "share", "mover" };
  guint count = g_strv_length ((char **) known);
  GwWhen when = expectation->when;

  if (when == GW_WHEN_WITHIN || when == GW_WHEN_AT)
    known[count++] = "seconds";
  if (when != GW_WHEN_AT && when != GW_WHEN_AT_END)
    known[count++] = "from";
  if (when == GW_WHEN_ALWAYS || when == GW_WHEN_NEVER)
    known[count] = "until";
  check_leaf (reader, expectation->node, known);
}

static void
read_times (Reader *reader, GwExpectation *expectation)
{
  const GwNode *node = expectation->node;
  GwWhen when = expectation->when;
  char horizon[G_ASCII_DTOSTR_BUF_SIZE];
  char end[G_ASCII_DTOSTR_BUF_SIZE];

  if (when == GW_WHEN_WITHIN || when == GW_WHEN_AT)
    read_seconds (reader, node, "seconds", &expectation->seconds);
  if (when != GW_WHEN_AT && when != GW_WHEN_AT_END)
    read_optional_seconds (reader, node, "from", &expectation->from);
  if ((when == GW_WHEN_ALWAYS || when == GW_WHEN_NEVER) &&
      read_optional_seconds (reader, node, "until", &expectation->until) &&
      expectation->until <= expectation->from)
    complain (reader, node, "until", _ ("it must end later than it begins"));

  if (reader->has_seconds && gw_expectation_get_horizon (expectation) > reader->scenario->seconds)
    complain (reader, node, NULL, _ ("this looks as far as %s s, but the scenario ends at %s s"),
              gw_format_number (horizon, gw_expectation_get_horizon (expectation)),
              gw_format_number (end, reader->scenario->seconds));
}

static void
read_share (Reader *reader, GwExpectation *expectation)
{
  const char *text = get_text (reader, expectation->node, "share");
  g_autofree char *digits = text != NULL ? g_strndup (text, strlen (text) - 1) : NULL;
  double percent;

  if (text == NULL)
    return;
  if (g_str_has_suffix (text, "%") && gw_parse_number (g_strstrip (digits), &percent) &&
      percent > 0 && percent <= 100)
    expectation->share = percent / 100;
  else
    complain (reader, expectation->node, "share",
              _ ("“share” must be a percentage above 0, such as 90%%, not “%s”"), text);
}

static void
read_claim (Reader *reader, GwExpectation *expectation)
{
  const GwNode *node = expectation->node;
  int who = choose_attribute (reader, node, gw_who_attributes + 1) + 1;
  int what = choose_attribute (reader, node, gw_what_attributes);

  expectation->who = who;
  if (who != GW_WHO_LEVEL)
    expectation->subject = require_text (reader, node, gw_who_attributes[who]);
  if (what < 0)
    {
      complain (reader, node, NULL, _ ("<%s> needs one of: %s"), gw_node_get_name (node),
                "state, condition, event, reach");
      return;
    }

  expectation->what = what;
  expectation->text = require_text (reader, node, gw_what_attributes[what]);
  expectation->mover = get_text (reader, node, "mover");
  if (who == GW_WHO_LEVEL && (what == GW_WHAT_STATE || what == GW_WHAT_REACH))
    complain (reader, node, "object", _ ("say which object"));
  if (what != GW_WHAT_REACH && expectation->mover != NULL)
    complain (reader, node, "mover", _ ("“mover” goes only with “reach”"));
  if (what == GW_WHAT_EVENT && expectation->when == GW_WHEN_ALWAYS)
    complain (reader, node, "event", _ ("an event cannot always happen; expect it within a time"));
}

static void
read_expectation (Reader *reader, GwNode *node, GwWhen when)
{
  GwExpectation expectation = { .node = node, .when = when };
  GArray *expectations = reader->scenario->expectations;

  if (expectations->len == GW_SCENARIO_MAX_EXPECTATIONS)
    {
      complain (reader, gw_node_get_parent (node), NULL,
                _ ("the scenario has more than the limit of %d expectations"),
                GW_SCENARIO_MAX_EXPECTATIONS);
      return;
    }
  check_expectation_attributes (reader, &expectation);
  read_times (reader, &expectation);
  read_claim (reader, &expectation);
  read_share (reader, &expectation);
  g_array_append_val (expectations, expectation);
}

static void
read_child (Reader *reader, GwNode *node)
{
  int when = find_word (gw_when_elements, gw_node_get_name (node));
  GwSpelling spelling = { gw_node_get_name (node) };

  if (when >= 0)
    read_expectation (reader, node, when);
  else if (gw_node_is (node, GW_SCENARIO_SET))
    read_cue (reader, node, find_form (node), FALSE);
  else if (gw_node_is (node, GW_SCENARIO_INPUT))
    read_input (reader, node);
  else if (gw_node_is (node, GW_SCENARIO_ABOUT))
    {
      refuse_children (reader, node);
      reader->scenario->about = get_text (reader, node, NULL);
    }
  else
    {
      for (guint i = 0; gw_when_elements[i] != NULL; i++)
        gw_spelling_offer (&spelling, gw_when_elements[i]);
      gw_spelling_offer (&spelling, GW_SCENARIO_SET);
      gw_spelling_offer (&spelling, GW_SCENARIO_INPUT);
      gw_spelling_offer (&spelling, GW_SCENARIO_ABOUT);
      refuse_element (reader, node, &spelling);
    }
}

static int
compare_cues (gconstpointer a, gconstpointer b)
{
  double first = ((const GwCue *) a)->seconds;
  double second = ((const GwCue *) b)->seconds;

  return (first > second) - (first < second);
}

static gboolean
check_kind (const GwDocument *document, GError **error)
{
  const GwNode *root = gw_document_get_root (document);

  if (!gw_node_is (root, GW_SCENARIO_ROOT))
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("this is not a scenario: it starts with <%s>"),
                              gw_node_get_name (root));
  return gw_document_check_version (document, GW_SCENARIO_VERSION, error);
}

GwScenario *
gw_scenario_read (GwDocument *document, GwProblems *problems)
{
  Reader reader = { NULL, gw_document_get_context (document), problems };
  g_autoptr (GError) error = NULL;

  if (!check_kind (document, &error))
    {
      gw_problems_add_error (problems, gw_document_get_path (document), error);
      return NULL;
    }

  reader.scenario = g_new0 (GwScenario, 1);
  reader.scenario->document = document;
  reader.scenario->values = g_array_new (FALSE, FALSE, sizeof (GwCue));
  reader.scenario->cues = g_array_new (FALSE, FALSE, sizeof (GwCue));
  reader.scenario->expectations = g_array_new (FALSE, FALSE, sizeof (GwExpectation));

  read_root (&reader, gw_document_get_root (document));
  GW_FOR_EACH_CHILD (node, gw_document_get_root (document), NULL)
    read_child (&reader, node);
  g_array_sort (reader.scenario->cues, compare_cues);
  return reader.scenario;
}

void
gw_scenario_free (GwScenario *scenario)
{
  if (scenario == NULL)
    return;
  g_free (scenario->level_path);
  g_array_unref (scenario->values);
  g_array_unref (scenario->cues);
  g_array_unref (scenario->expectations);
  g_free (scenario);
}
