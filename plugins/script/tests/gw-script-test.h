/* What the tests of scripts share. */

#pragma once

#include <string.h>

#include "behaviour/gw-program.h"
#include "gw-test.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#define CHART(body)                                                                                \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0' "         \
  "datamodel='gridwit'>" body "</scxml>"

/* The test's folder as a project. */
static inline GwContext *
open_project (void)
{
  GwContext *context = gw_test_context_new ();

  g_assert_true (gw_context_open_project (context, gw_test_path ("any"), NULL));
  return context;
}

static inline GwAgent *
load_agent (GwContext *context, const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProgram) program = gw_program_load (context, gw_test_write (name, text), &error);

  g_assert_no_error (error);
  return gw_agent_new (program);
}

static inline const char *
check_file (GwContext *context, const char *name)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (context, gw_test_path (name), problems);
  return gw_test_problems (problems);
}

static inline const char *
get_text (const GwAgent *agent, const char *variable)
{
  g_autofree char *text = gw_value_to_string (gw_agent_get_variable (agent, variable));

  return g_intern_string (text);
}

static inline const char *
describe (const GwAgent *agent)
{
  g_autofree char *text = gw_agent_describe (agent);

  return g_intern_string (text);
}

/* In quarters of a second, which add up exactly. */
static inline void
tick (GwAgent *agent, guint count)
{
  for (guint i = 0; i < count; i++)
    gw_agent_tick (agent, 0.25);
}

/* An empty field with "a" and "b", who run those files, and a "goal" six cells east of "a". */
static inline const char *
write_level (const char *a, const char *b, const char *properties_of_a)
{
  g_autofree char *text = g_strdup_printf (
      "<map version='1.10' orientation='orthogonal' width='10' height='10' tilewidth='16' "
      "tileheight='16'><objectgroup id='1' name='Things'>"
      "<object id='1' name='a' x='24' y='24'><properties>"
      "<property name='behaviour' type='file' value='%s'/>%s</properties><point/></object>"
      "<object id='2' name='b' x='24' y='120'><properties>"
      "<property name='behaviour' type='file' value='%s'/></properties><point/></object>"
      "<object id='3' name='goal' x='120' y='24'><point/></object></objectgroup></map>",
      a, properties_of_a, b);

  return gw_test_write ("field.tmx", text);
}

static inline GwWorld *
play (GwContext *context, const char *level, guint64 seed, guint ticks)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world = gw_world_load (context, level, seed, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < ticks; i++)
    gw_world_tick (world);
  return world;
}

static inline GVariant *
save (const GwAgent *agent)
{
  return g_variant_ref_sink (gw_agent_save_state (agent));
}

/* At each of so many ticks, a new agent that takes over must go on just as the old one does. */
static inline void
assert_restorable (GwAgent *agent, guint ticks)
{
  GwProgram *program = gw_instance_get_program (gw_agent_get_instance (agent));
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (guint i = 0; i < ticks; i++, tick (agent, 1))
    g_ptr_array_add (states, save (agent));
  g_assert_null (gw_agent_get_fault (agent));

  for (guint from = 0; from < ticks; from++)
    {
      g_autoptr (GwAgent) heir = gw_agent_new (program);

      g_assert_true (gw_agent_restore_state (heir, states->pdata[from], NULL));
      for (guint i = from; i < ticks; i++, tick (heir, 1))
        {
          g_autoptr (GVariant) state = save (heir);

          g_assert_cmpvariant (state, states->pdata[i]);
        }
    }
}

/* Whatever it then does, it must not crash, hang or warn. */
static inline void
assert_survives_damage (const GwAgent *agent)
{
  g_autoptr (GVariant) state = save (agent);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gsize size = g_variant_get_size (state);

  for (guint round = 0; round < 300; round++)
    {
      guint8 *bytes = g_memdup2 (g_variant_get_data (state), size);
      g_autoptr (GwAgent) heir =
          gw_agent_new (gw_instance_get_program (gw_agent_get_instance (agent)));
      g_autoptr (GVariant) damaged = NULL;

      bytes[g_rand_int_range (random, 0, (int) size)] ^= 1 << g_rand_int_range (random, 0, 8);
      damaged = g_variant_ref_sink (
          g_variant_new_from_data (g_variant_get_type (state), bytes, size, FALSE, g_free, bytes));
      g_assert_true (gw_agent_restore_state (heir, damaged, NULL));
      tick (heir, 3);
      describe (heir);
      g_variant_unref (save (heir));
    }
}
