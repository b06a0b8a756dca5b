/* A playback's lifetime, and what it has to say about the run. */

#include "recorder/gw-playback-private.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "base/gw-strings.h"
#include "export/gw-essence.h"
#include "project/gw-context-private.h"
#include "world/gw-world-start.h"

static void
hear_step (const GwTraceStep *step, gpointer data)
{
  const GwPlayback *self = data;

  if (self->head != NULL && self->head->digest != NULL)
    *self->head->digest = gw_tape_digest_step (*self->head->digest, step);
}

GwPlayback *
gw_playback_new (GwTape *tape, GwContext *source, GwContext *context)
{
  GwPlayback *self = g_new0 (GwPlayback, 1);

  self->tape = gw_tape_ref (tape);
  self->source = source;
  self->context = context;
  self->differences = g_ptr_array_new_with_free_func (g_free);
  self->leaves = g_array_new (FALSE, FALSE, sizeof (GwLeave));
  self->listener = gw_listener_new (context, GW_TAPE_CHECKED_STEPS, 0, hear_step, self);
  gw_context_add_tap (context, &gw_playback_tap, self);
  return self;
}

void
gw_playback_free (GwPlayback *self)
{
  gw_context_remove_tap (self->context, &gw_playback_tap, self);
  gw_listener_free (self->listener);
  g_clear_pointer (&self->answers, g_hash_table_unref);
  g_array_unref (self->leaves);
  g_ptr_array_unref (self->differences);
  g_free (self->departure);
  gw_tape_unref (self->tape);
  g_free (self);
}

GwWorld *
gw_playback_make_world (GwPlayback *self, GwLevel *level, GwProblems *problems)
{
  g_autoptr (GwWorld) world = gw_world_new_unstarted (level, 0, NULL, problems);
  g_autoptr (GwProblems) found = gw_problems_new ();

  if (world != NULL && !self->tape->is_of_world)
    gw_puppets_open (world, self->tape, self->source, found);
  gw_problems_add_all (problems, found);
  return gw_problems_count_errors (found) == 0 ? g_steal_pointer (&world) : NULL;
}

/* By its path, or else by its name, since a game may keep it elsewhere. TRUE if the game did not
 * read it, as when it draws the level by itself. */
static gboolean
is_as_recorded (GVariant *files, GwDocument *document, const char *relative)
{
  g_autofree char *name = g_path_get_basename (relative);
  guint64 digest = gw_document_digest_essence (document);
  gboolean has_namesake = FALSE;
  gboolean has_twin = FALSE;
  GVariantIter iter;
  const char *path;
  guint64 recorded;

  g_variant_iter_init (&iter, files);
  while (g_variant_iter_next (&iter, "(&st)", &path, &recorded))
    {
      g_autofree char *other = g_path_get_basename (path);

      if (g_str_equal (path, relative))
        return recorded == digest;
      has_namesake |= g_str_equal (other, name);
      has_twin |= g_str_equal (other, name) && recorded == digest;
    }
  return has_twin || !has_namesake;
}

static void
find_differences (GwPlayback *self)
{
  g_autoptr (GVariant) files = g_variant_get_child_value (self->tape->content, GW_TAPE_FILES);
  g_autoptr (GList) paths = g_hash_table_get_keys (self->context->documents_by_path);

  for (const GList *path = paths; path != NULL; path = path->next)
    {
      GwDocument *document = gw_context_find_document (self->source, path->data);
      g_autofree char *relative =
          gw_file_make_relative (path->data, gw_context_get_project_folder (self->source));
      g_autofree char *shown = g_filename_display_name (relative);

      if (document != NULL && !is_as_recorded (files, document, relative))
        g_ptr_array_add (self->differences,
                         g_strdup_printf (_ ("%s has changed since the game read it."), shown));
    }
  g_ptr_array_sort (self->differences, gw_compare_strings);
}

gboolean
gw_playback_begin (GwPlayback *self, GwWorld *world, GwProblems *problems)
{
  const GwTape *tape = self->tape;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) error = NULL;

  find_differences (self);
  if (gw_playback_take_checkpoint (self, world, &g_array_index (tape->segments, GwTapeSegment, 0),
                                   &cause))
    return TRUE;
  gw_set_file_error (&error, cause->code, tape->path, 0, "%s", cause->message);
  gw_problems_add_error (problems, tape->path, error);
  return FALSE;
}

void
gw_playback_depart (GwPlayback *self, char *cause)
{
  g_autofree char *tick = g_strdup_printf ("%" G_GUINT64_FORMAT, self->head->tick);

  self->departure_tick = self->head->tick;
  self->departure = g_strdup_printf (
      _ ("From tick %s on, the playback is not what happened in the game. %s"), tick, cause);
  g_free (cause);
}

const GPtrArray *
gw_playback_list_differences (const GwPlayback *self)
{
  return self->differences;
}

const char *
gw_playback_get_departure (const GwPlayback *self, guint64 *tick)
{
  if (tick != NULL)
    *tick = self->departure_tick;
  return self->departure;
}
