/* Projects and scenarios have no description, so their schemas are held to their readers: over
 * every mix of a set of attributes, the two must give the same verdict. */

#include "gw-schema-test.h"
#include "level/grid/gw-rules-private.h"
#include "project/gw-project.h"
#include "scenario/gw-scenario-format.h"

#define SCENARIO "<scenario version='1' level='a.tmx' seconds='9'>"

typedef struct
{
  GwContext *context;
  GwSchema *schema;
  void (*read) (GwDocument *document, GwProblems *problems);
  guint n_accepted;
} Judge;

static void
read_scenario (GwDocument *document, GwProblems *problems)
{
  gw_scenario_free (gw_scenario_read (document, problems));
}

static void
compare (Judge *judge, const char *text)
{
  g_autoptr (GwDocument) document = gw_document_parse_text (judge->context, "a.xml", text, NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  judge->read (document, problems);
  gw_schema_expect (judge->schema, gw_problems_get_length (problems) == 0, text);
  judge->n_accepted += gw_problems_get_length (problems) == 0;
}

/* Each subset of `attributes`, with at most `room` of them, between `head` and `tail`. */
static void
compare_mixes (
    Judge *judge, const char *head, const char *const *attributes, guint room, const char *tail)
{
  g_autofree char *text = g_strconcat (head, tail, NULL);

  compare (judge, text);
  for (; *attributes != NULL && room > 0; attributes++)
    {
      g_autofree char *longer = g_strconcat (head, " ", *attributes, NULL);

      compare_mixes (judge, longer, attributes + 1, room - 1, tail);
    }
}

static void
test_expectations (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwSchema) schema = gw_schema_load ("scenario");

  for (guint i = 0; gw_when_elements[i] != NULL; i++)
    {
      g_autofree char *head = g_strconcat (SCENARIO "<", gw_when_elements[i], NULL);
      Judge judge = { context, schema, read_scenario };

      compare_mixes (&judge, head,
                     WORDS ("seconds='2'", "from='1'", "until='3'", "object='a'", "any='a'",
                            "every='a'", "state='a'", "condition='a'", "event='a'", "reach='a'",
                            "mover='a'", "share='90%'"),
                     5, "/></scenario>");
      g_assert_cmpuint (judge.n_accepted, >, 10);
    }
}

static void
test_input (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwSchema) schema = gw_schema_load ("scenario");
  const char *const *attributes =
      WORDS ("at='1'", "object='a'", "every='a'", "key='a'", "event='a'", "variable='a'",
             "function='a'", "value='1'", "to='1, 2.5'", "type='text'");

  for (const GwCueForm *form = gw_cue_forms; form->element != NULL; form++)
    {
      g_autofree char *timed = g_strconcat (SCENARIO "<input><", form->element, NULL);
      g_autofree char *at_start = g_strconcat (SCENARIO "<", form->element, NULL);
      Judge judge = { context, schema, read_scenario };

      compare_mixes (&judge, timed, attributes, 5, "/></input></scenario>");
      compare_mixes (&judge, at_start, attributes, 3, "/></scenario>");
      g_assert_cmpuint (judge.n_accepted, >, 0);
    }
}

static void
test_scenario_values (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwSchema) schema = gw_schema_load ("scenario");
  Judge judge = { context, schema, read_scenario };

  compare_mixes (&judge, "<scenario", WORDS ("level='a'", "seconds='1'", "version='2'"), 3, "/>");
  compare_mixes (&judge, "<scenario level='a'",
                 WORDS ("seconds='0'", "seconds='86400'", "seconds='86401'", "seconds='-1'"), 1,
                 "/>");
  compare_mixes (&judge, "<scenario level='a' seconds='1'",
                 WORDS ("seed='18446744073709551615'", "seed='-1'", "seeds='0'", "seeds='100000'",
                        "seeds='100001'", "seeds='1.5'", "player='(1, 2)'", "player='-1.5,2'",
                        "player='1'", "sede='1'", "xmlns:a='urn:a' a:b='c'"),
                 1, "/>");
  compare_mixes (&judge, SCENARIO "<never condition='a'",
                 WORDS ("share='100%'", "share='101%'", "share='12.5 %'", "share='0.9'"), 1,
                 "/></scenario>");
  compare_mixes (&judge, SCENARIO,
                 WORDS ("<about>Why</about>", "<about><b/></about>", "<sometimes/>", "<input/>",
                        "<a:b xmlns:a='urn:a'><c/></a:b>", "<at-end condition='a'>b</at-end>"),
                 1, "</scenario>");
}

static void
test_rules (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwSchema) schema = gw_schema_load ("project");
  g_auto (GStrv) known = gw_schema_list_words (schema, "attribute");
  Judge judge = { context, schema, gw_rules_check_project };

  for (guint i = 0; gw_rule_attributes[i] != NULL; i++)
    g_assert_true (g_strv_contains ((const char *const *) known, gw_rule_attributes[i]));

  for (const char *const *effect = WORDS ("block", "free", "cost", "enter", "exit", "fence", "fly");
       *effect != NULL; effect++)
    for (const char *const *scope = WORDS ("both", "movement", "sight"); *scope != NULL; scope++)
      {
        g_autofree char *head =
            g_strdup_printf ("<project><walkability><rule do='%s' affects='%s'", *effect, *scope);

        compare_mixes (&judge, head,
                       WORDS ("cost='2'", "sides='up'", "from='a'", "property='a'", "value='1'"), 5,
                       "/></walkability></project>");
      }
  compare_mixes (&judge, "<project><walkability><rule do='block'",
                 WORDS ("on='anything'", "on='painted'", "on='tiles'", "on='objects'", "on='ice'",
                        "owner='any'", "owner='self'", "owner='layer'", "owner='me'", "layer='a'",
                        "class='a'", "tileset='a'", "tile='0, 4-7'", "tile='a'", "shapes='yes'",
                        "shapes='some'", "unless='a'", "mover='a'", "layre='a'"),
                 1, "/></walkability></project>");
  compare_mixes (&judge, "<project><walkability><rule do='cost'",
                 WORDS ("cost='0'", "cost='0.001'", "cost='1000000'", "cost='1000001'"), 1,
                 "/></walkability></project>");
  g_assert_cmpuint (judge.n_accepted, >, 50);
}

/* A project is checked as the context's own, so each needs a context. */
static void
compare_project (const GwSchema *schema, const char *attributes, const char *content)
{
  g_autofree char *text = g_strdup_printf ("<project %s>%s</project>", attributes, content);
  const char *path = gw_test_write (GW_PROJECT_FILE, text);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();
  gboolean opens = gw_context_open_project (context, path, NULL);

  if (opens)
    gw_context_check (context, path, problems);
  gw_schema_expect (schema, opens && gw_problems_get_length (problems) == 0, text);
}

#define GAME(content) "<game>" content "</game>"
#define PARAMETER(name) "<parameter name='" name "'/>"
#define FOUR_PARAMETERS PARAMETER ("a") PARAMETER ("b") PARAMETER ("c") PARAMETER ("d")

static void
test_project (void)
{
  static const char *const settings[] = {
    "version='1'",     "version='2'",       "tick-rate='1'",   "tick-rate='1000'",
    "tick-rate='0'",   "tick-rate='1001'",  "tick-rate='2.5'", "moves='4'",
    "moves='8'",       "moves='6'",         "corners='avoid'", "corners='cut'",
    "corners='round'", "corners='squeeze'", "movement='free'", "movement='cells'",
    "movement='hops'",
  };
  static const char *const contents[] = {
    "<variables><variable name='a' type='point' value='point(1, 2)' shared='yes'/></variables>",
    "<variables><variable name='a' choices='b c'/><variable name='d'>1</variable></variables>",
    "<variables><variable name='a' shared='maybe'/></variables>",
    "<variables><variable name='a' type='colour'/></variables>",
    "<variables><variable value='1'/></variables>",
    GAME ("<sense name='a' type='text' choices='b c' value='b' summary='d'/><effect name='e'/>"),
    GAME ("<sense name='a' type='colour'/>"),
    GAME ("<sense/>"),
    GAME ("<smell name='a'/>"),
    GAME ("<action name='a' seconds='0.5' result='running'/>"),
    GAME ("<action name='a' seconds='-1'/>"),
    GAME ("<action name='a' result='draw'/>"),
    GAME ("<effect name='f'>" FOUR_PARAMETERS "</effect>"),
    GAME ("<effect name='f'>" FOUR_PARAMETERS PARAMETER ("e") "</effect>"),
    GAME ("<effect name='f'><parameter name='a' type='object' optional='true'/></effect>"),
    GAME ("<effect name='f'><parameter type='object'/></effect>"),
    "<keys><key name='sneak' keys='Shift_L x'/></keys>",
    "<keys><key name='sneak' keys=','/></keys>",
    "<keys><key keys='x'/></keys>",
    "<keys><button name='a'/></keys>",
    "<types player='a.tx'><type class='npc' file='a.tx'/></types>",
    "<library file='a.lua'/>",
    "<library/>",
    "<walkability mpa='a.tmx'/>",
  };
  g_autoptr (GwSchema) schema = gw_schema_load ("project");

  gw_test_write ("a.tx", "<template><object/></template>");
  gw_test_write ("a.lua", "---@sense\nfunction near () return true end\n");
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    compare_project (schema, settings[i], "");
  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    compare_project (schema, "", contents[i]);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/schemas/scenario/expectations", test_expectations);
  g_test_add_func ("/schemas/scenario/input", test_input);
  g_test_add_func ("/schemas/scenario/values", test_scenario_values);
  g_test_add_func ("/schemas/project/rules", test_rules);
  g_test_add_func ("/schemas/project/rest", test_project);
  return g_test_run ();
}
