#include "editor/scenario/gw-scenario-names.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "project/gw-project.h"
#include "scenario/gw-coverage.h"
#include "scenario/gw-scenario-objects.h"
#include "world/gw-world-tools.h"

#define OFFER_KEY "gw-level-names"
/* A longer list is no help, and any name can be typed. */
#define MAX_NAMES 300

typedef struct
{
  GwField *field;
  GwWorkspace *workspace;
  GwOfferKind kind;
  GwNameSourceFunc func;
  gpointer user_data;

  GArray *choices; /* GwChoices, up to a zeroed one */
  GStringChunk *texts;
  GwAttributeSpec attribute;
  GwSite site; /* with no node if the level cannot be read */
} Offer;

static void
offer_free (gpointer data)
{
  Offer *offer = data;

  g_array_unref (offer->choices);
  g_string_chunk_free (offer->texts);
  g_free (offer);
}

static void
add_choice (Offer *offer, const char *name, const char *explanation)
{
  if (*name == '\0' || offer->choices->len >= MAX_NAMES)
    return;

  GwChoice choice = { g_string_chunk_insert_const (offer->texts, name),
                      g_string_chunk_insert_const (offer->texts, explanation) };

  for (guint i = 0; i < offer->choices->len; i++)
    if (g_array_index (offer->choices, GwChoice, i).value == choice.value)
      return;
  g_array_append_val (offer->choices, choice);
}

static void
add_objects (Offer *offer, const GwWorld *world, gboolean agents)
{
  for (GwObjectId id = 0;
       offer->choices->len < MAX_NAMES && (id = gw_world_get_next_object (world, id)) != 0;)
    {
      const char *kind = agents ? _ ("Agent") : _ ("Object");

      if ((gw_world_get_agent (world, id) != NULL) != agents)
        continue;
      if (offer->kind == GW_OFFER_OBJECTS)
        {
          g_autofree char *name = gw_scenario_name_object (world, id);

          add_choice (offer, name, kind);
        }
      else
        {
          add_choice (offer, gw_world_get_class (world, id), _ ("Class"));
          add_choice (offer, gw_world_get_name (world, id), kind);
        }
    }
}

/* Those of all behaviours for NULL, as for a class that is only ever spawned. */
static void
add_states (Offer *offer, const GwProgram *program)
{
  GwContext *context = gw_workspace_get_context (offer->workspace);
  g_autoptr (GwCoverage) coverage = gw_coverage_new ();
  const GPtrArray *files;

  gw_coverage_add_project (coverage, context);
  files = gw_coverage_get_files (coverage);
  for (guint i = 0; i < files->len; i++)
    {
      const GwCoveredFile *file = files->pdata[i];
      g_autofree char *name = g_filename_display_basename (file->path);

      if (program != NULL &&
          !gw_program_uses (program, gw_context_find_document (context, file->path)))
        continue;
      for (guint j = 0; j < file->parts->len; j++)
        {
          const GwCoveredPart *part = file->parts->pdata[j];

          if (!part->is_edge)
            add_choice (offer, part->label, name);
        }
    }
}

static const GwProgram *
find_program (const GwWorld *world, const char *subject)
{
  GwObjectId id = gw_scenario_find_object (world, subject, NULL);
  const GwAgent *agent =
      gw_world_get_agent (world, id != 0 ? id : gw_world_find_object (world, subject));

  return agent != NULL ? gw_instance_get_program (gw_agent_get_instance (agent)) : NULL;
}

static void
survey (Offer *offer)
{
  GwNameSource source = offer->func (offer->user_data);
  GwDocument *document =
      source.level_path != NULL
          ? gw_context_open (gw_workspace_get_context (offer->workspace), source.level_path, NULL)
          : NULL;
  g_autoptr (GwLevel) level = document != NULL ? gw_level_load (document, NULL, NULL) : NULL;
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwWorld) world =
      level != NULL ? gw_world_new (level, 0, source.place, problems) : NULL;
  const GwProgram *program =
      world != NULL && source.subject != NULL ? find_program (world, source.subject) : NULL;

  g_array_set_size (offer->choices, 0);
  if (offer->kind == GW_OFFER_STATES)
    add_states (offer, program);
  else if (world != NULL && offer->kind <= GW_OFFER_GROUPS)
    {
      add_objects (offer, world, TRUE);
      add_objects (offer, world, FALSE);
    }

  if (program != NULL)
    document = gw_program_get_document (program);
  offer->attribute.choices = (const GwChoice *) offer->choices->data;
  offer->site.node = document != NULL ? gw_document_get_root (document) : NULL;
  gw_field_complete_at (offer->field, document != NULL ? &offer->site : NULL, NULL);
}

static void
suggest (GwField *field, gpointer data)
{
  Offer *offer = data;

  survey (offer);
  if (offer->site.node != NULL)
    {
      g_autoptr (GPtrArray) suggestions = gw_suggest_for_attribute (&offer->site);

      gw_field_suggest_all (field, suggestions);
    }
}

void
gw_field_offer_level_names (GwField *field,
                            GwWorkspace *workspace,
                            GwOfferKind kind,
                            GwNameSourceFunc func,
                            gpointer user_data)
{
  Offer *offer = g_new0 (Offer, 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  *offer = (Offer){ field, workspace, kind, func, user_data };
  offer->choices = g_array_sized_new (TRUE, TRUE, sizeof (GwChoice), 1);
  offer->texts = g_string_chunk_new (256);
  offer->attribute.type = kind == GW_OFFER_EVENTS      ? GW_ATTRIBUTE_EVENT
                          : kind == GW_OFFER_VARIABLES ? GW_ATTRIBUTE_VARIABLE
                          : kind == GW_OFFER_CONDITION ? GW_ATTRIBUTE_CONDITION
                                                       : GW_ATTRIBUTE_TEXT;
  offer->site = (GwSite){ workspace, NULL, &offer->attribute };
  g_object_set_data_full (G_OBJECT (field), OFFER_KEY, offer, offer_free);

  gw_field_set_suggest_func (field, suggest, offer);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (survey), offer);
  gtk_widget_add_controller (gw_field_get_input (field), focus);
}
