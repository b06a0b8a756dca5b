/* Shared variables and events among free agents. */

#include "gw-pack.h"

static GwPack *
make_camp (void)
{
  GwPack *pack = gw_pack_new (TRUE);

  gw_pack_put (pack, "gridwit.xml",
               "<project version='1'><variables>"
               "<variable name='alarm' type='number' value='0' shared='true'/>"
               "<variable name='own' type='number' value='0'/></variables></project>");
  gw_pack_put (
      pack, "scout.scxml",
      GW_MACHINE (
          "<datamodel><data id='heard' expr='0'/><data id='from' gw:type='object'/>"
          "<data id='friend' gw:type='object'/></datamodel><state id='Idle'>"
          "<transition event='raise'><script>alarm = alarm + 1; own = own + 1</script></transition>"
          "<transition event='tell'><script>send(friend, 'news', 1)</script></transition>"
          "<transition event='rally'><script>send_all('Scout', 'news', 10)</script></transition>"
          "<transition event='shout'><script>broadcast('news', 2.5, 100)</script></transition>"
          "<transition event='news'><script>heard = heard + event_number(); "
          "from = event_sender()</script></transition>"
          "<transition event='hit'><script>heard = event_number('damage') * event_number('times'); "
          "from = event_sender()</script></transition></state>"));
  gw_pack_put (
      pack, "camp.tmx",
      GW_LEVEL (
          "<properties><property name='alarm' value='5'/></properties><objectgroup>" GW_AGENT (
              "id='11' name='a' type='scout' x='5' y='5'", "scout.scxml",
              GW_PROPERTY ("friend", "13"))
              GW_AGENT ("id='12' name='b' type='cook' x='25' y='5'", "scout.scxml", "")
                  GW_AGENT ("id='13' name='c' type='scout' x='65' y='5'", "scout.scxml",
                            "") "</objectgroup>"));
  return pack;
}

static void
test_variables (void)
{
  g_autoptr (GwPack) pack = make_camp ();
  g_autoptr (GwProgram) program = gw_pack_load_program (pack, "scout.scxml");
  GwGroup *group = gw_group_new (pack->context);
  g_autoptr (GwAgent) a = gw_agent_new_in_group (group, program, NULL);
  g_autoptr (GwAgent) b = gw_agent_new_in_group (group, program, NULL);
  g_autoptr (GwAgent) loner = gw_agent_new (program);
  g_autoptr (GError) error = NULL;
  GwValue value = gw_value_number (7);

  g_assert_cmpuint (gw_group_get_n_variables (group), ==, 1);
  g_assert_cmpstr (gw_group_get_variable_name (group, 0), ==, "alarm");
  g_assert_true (gw_group_set_variable (group, "alarm", &value, NULL));
  gw_agent_send (a, "raise");
  g_assert_cmpfloat (gw_group_get_variable (group, "alarm")->as.number, ==, 8);
  g_assert_cmpfloat (gw_test_number (b, "own"), ==, 0);
  g_assert_cmpfloat (gw_test_number (loner, "alarm"), ==, 0);

  g_assert_false (gw_group_set_variable (group, "alram", &value, &error));
  gw_assert_refused (error, "did you mean “alarm”");
  g_assert_false (gw_group_set_variable (group, "alarm", NULL, &error));
  gw_assert_refused (error, "NULL");

  gw_group_free (group);
  gw_agent_send (a, "raise");
  g_assert_cmpfloat (gw_test_number (b, "alarm"), ==, 9);
}

static void
test_sending (void)
{
  g_autoptr (GwPack) pack = make_camp ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "camp.tmx");
  g_autoptr (GwAgent) a = gw_test_start (map, "a");
  g_autoptr (GwAgent) b = gw_test_start (map, "b");
  g_autoptr (GwAgent) c = gw_test_start (map, "c");
  GwValue value = gw_value_number (1000);

  g_assert_cmpfloat (gw_test_number (b, "alarm"), ==, 5);
  g_assert_true (gw_group_post_event (gw_map_get_group (map), "news", &value, NULL));
  gw_agent_send (a, "tell");
  gw_agent_send (a, "rally");
  gw_agent_send (a, "shout");
  gw_agent_tick (a, 0.1);
  gw_agent_tick (b, 0.1);
  gw_agent_tick (c, 0.1);
  g_assert_cmpfloat (gw_test_number (a, "heard"), ==, 1000);
  g_assert_cmpfloat (gw_test_number (b, "heard"), ==, 1100);
  g_assert_cmpfloat (gw_test_number (c, "heard"), ==, 1011);
  g_assert_cmpuint (gw_agent_get_variable (c, "from")->as.object, ==, 11);
}

static void
locate (GwRequest *request, void *data)
{
  gw_request_return_point (request, gw_request_get_object (request, 0) == 12 ? 50 : 0, 0);
}

static void
test_range_is_the_games (void)
{
  g_autoptr (GwPack) pack = make_camp ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "camp.tmx");
  g_autoptr (GwAgent) a = gw_test_start (map, "a");
  g_autoptr (GwAgent) b = gw_test_start (map, "b");
  g_autoptr (GwAgent) c = gw_test_start (map, "c");

  gw_context_bind_locator (pack->context, locate, NULL);
  gw_agent_send (a, "shout");
  gw_agent_tick (b, 0.1);
  gw_agent_tick (c, 0.1);
  g_assert_cmpfloat (gw_test_number (b, "heard"), ==, 0);
  g_assert_cmpfloat (gw_test_number (c, "heard"), ==, 100);
}

static void
test_named_values (void)
{
  g_autoptr (GwPack) pack = make_camp ();
  g_autoptr (GwProgram) program = gw_pack_load_program (pack, "scout.scxml");
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autoptr (GError) error = NULL;
  const char *names[] = { "times", "damage" };
  GwValue values[] = { gw_value_number (3), gw_value_number (4) };

  g_assert_true (gw_agent_post_values (agent, "hit", 42, names, values, 2, NULL));
  gw_agent_tick (agent, 0.1);
  g_assert_cmpfloat (gw_test_number (agent, "heard"), ==, 12);
  g_assert_cmpuint (gw_agent_get_variable (agent, "from")->as.object, ==, 42);

  values[1] = (GwValue){ GW_TYPE_STRING, .as.string = "\xff" };
  g_assert_false (gw_agent_post_values (agent, "hit", 0, names, values, 2, &error));
  gw_assert_refused (error, "“damage” is not UTF-8");
  g_assert_false (gw_agent_post_values (agent, "hit", 0, NULL, values, 1, NULL));
  g_assert_false (gw_agent_post_event (agent, NULL, NULL, NULL));
  g_assert_false (gw_agent_post_event (NULL, "hit", NULL, NULL));
  g_assert_false (gw_agent_set_variable (agent, NULL, &values[0], NULL));
  g_assert_false (gw_agent_set_variable (agent, "heard", NULL, NULL));
  g_assert_null (gw_agent_get_variable (agent, NULL));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/groups/variables", test_variables);
  g_test_add_func ("/groups/sending", test_sending);
  g_test_add_func ("/groups/range-is-the-games", test_range_is_the_games);
  g_test_add_func ("/groups/named-values", test_named_values);
  return g_test_run ();
}
