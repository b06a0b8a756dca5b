/* A recorder's lifetime, its frames, and saving them. */

#include "recorder/gw-recorder-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-files.h"
#include "base/gw-given.h"
#include "base/gw-strings.h"
#include "export/gw-essence.h"
#include "project/gw-context-private.h"
#include "runtime/gw-reader.h"
#include "world/gw-world-private.h"

/* A checkpoint that does not fit is not made again at every frame. */
#define FRAMES_BETWEEN_TRIES 60

static void
begin_segment (GwRecorder *self)
{
  gw_reel_begin_segment (self->reel, self->frame);
  if (self->is_of_world)
    {
      GwTapeEntry entry = { GW_TAPE_WORLD };
      g_autofree void *save = gw_world_save (self->world, &entry.size);

      entry.data = save;
      gw_reel_add (self->reel, &entry);
    }
  else
    gw_cast_write_checkpoint (self);
  gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_READY });
  self->tick_seconds = NAN;
  self->retry_frame = self->frame + FRAMES_BETWEEN_TRIES;
}

static void
begin_anew (GwRecorder *self)
{
  self->has_jumped = FALSE;
  self->n_reloads = self->context->n_reloads;
  g_clear_pointer (&self->bound, g_ptr_array_unref);
  if (self->is_of_world)
    self->frame = self->world->ticks;
  gw_reel_clear (self->reel);
  begin_segment (self);
}

void
gw_recorder_catch_up (GwRecorder *self)
{
  if (self->has_jumped || self->n_reloads != self->context->n_reloads)
    begin_anew (self);
}

static GPtrArray *
list_bound (GwContext *context)
{
  GHashTable *const *tables = context->bindings.by_kind;
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (context->bindings.by_kind); i++)
    {
      g_autoptr (GList) keys = tables[i] != NULL ? g_hash_table_get_keys (tables[i]) : NULL;

      for (const GList *key = keys; key != NULL; key = key->next)
        g_ptr_array_add (names, (gpointer) gw_context_intern (context, key->data));
    }
  g_ptr_array_sort (names, gw_compare_strings);
  return names;
}

void
gw_recorder_close_frame (GwRecorder *self, double seconds)
{
  gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_FRAME, .number = seconds });
  self->frame++;
  self->tick_seconds = NAN;
  if (self->bound == NULL)
    self->bound = list_bound (self->context);
  if (gw_reel_is_clear (self->reel) ? self->frame >= self->retry_frame
                                    : gw_reel_wants_segment (self->reel))
    begin_segment (self);
}

static gboolean
check_start (const GwContext *context, size_t max_bytes, GError **error)
{
  if (context->bindings.recorder != NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("the context has a recorder already"));
  else if (context->bindings.innermost != NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("a recording cannot begin within a callback"));
  else if (max_bytes < GW_TAPE_MIN_BYTES || max_bytes > GW_TAPE_MAX_BYTES)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT, _ ("a recorder takes from %d to %d bytes"),
                 GW_TAPE_MIN_BYTES, GW_TAPE_MAX_BYTES);
  else
    return TRUE;
  return FALSE;
}

static GwRecorder *
recorder_new (
    GwContext *context, const GwWorld *world, const char *level, size_t max_bytes, GError **error)
{
  GwRecorder *self;

  if (!check_start (context, max_bytes, error))
    return NULL;

  self = context->bindings.recorder = g_new0 (GwRecorder, 1);
  self->context = context;
  self->world = world;
  self->is_of_world = world != NULL;
  self->level = g_strdup (level);
  self->reel = gw_reel_new (max_bytes);
  self->calls = g_array_new (FALSE, FALSE, sizeof (GwOpenCall));
  self->listener = gw_listener_new (context, GW_TAPE_CHECKED_STEPS, 0, gw_recorder_hear_step, self);
  gw_cast_open (self);
  gw_context_add_tap (context, &gw_recorder_tap, self);
  begin_anew (self);
  return self;
}

GwRecorder *
gw_recorder_new (GwContext *context, const char *level_path, size_t max_bytes, GwError **error)
{
  g_autofree char *level = NULL;

  if (!gw_check_given (context, "context", error) ||
      !gw_check_given (level_path, "level_path", error))
    return NULL;
  level = gw_context_make_absolute (context, level_path);
  return recorder_new (context, NULL, level, max_bytes, error);
}

GwRecorder *
gw_recorder_new_for_world (GwWorld *world, size_t max_bytes, GwError **error)
{
  if (!gw_check_given (world, "world", error))
    return NULL;
  return recorder_new (world->context, world, gw_document_get_path (world->level->document),
                       max_bytes, error);
}

void
gw_recorder_free (GwRecorder *recorder)
{
  if (recorder == NULL)
    return;
  recorder->is_freed = TRUE;
  if (recorder->calls->len > 0)
    return;

  recorder->context->bindings.recorder = NULL;
  gw_context_remove_tap (recorder->context, &gw_recorder_tap, recorder);
  gw_cast_close (recorder);
  gw_listener_free (recorder->listener);
  g_array_unref (recorder->calls);
  g_clear_pointer (&recorder->bound, g_ptr_array_unref);
  gw_reel_free (recorder->reel);
  g_free (recorder->level);
  g_free (recorder);
}

void
gw_recorder_end_frame (GwRecorder *recorder, double seconds)
{
  if (recorder == NULL || recorder->is_of_world || recorder->calls->len > 0)
    return;

  gw_recorder_catch_up (recorder);

  /* It keeps the recorder while the locator runs. */
  GW_RECORD (gw_recorder_begin_callback, recorder, NULL);

  gw_cast_write_places (recorder);
  gw_recorder_close_frame (recorder, seconds > 0 && isfinite (seconds) ? seconds : 0);
}

void
gw_recorder_set_name (GwRecorder *recorder, GwObjectId object, const char *name)
{
  if (recorder != NULL && !recorder->is_of_world && object != 0 && name != NULL)
    gw_cast_set_name (recorder, gw_cast_meet_object (recorder, object), name);
}

uint64_t
gw_recorder_get_n_frames (const GwRecorder *recorder)
{
  /* The files that they were played with have gone. */
  if (recorder == NULL || recorder->n_reloads != recorder->context->n_reloads)
    return 0;
  return gw_reel_get_n_frames (recorder->reel);
}

size_t
gw_recorder_get_size (const GwRecorder *recorder)
{
  return recorder != NULL ? gw_reel_get_size (recorder->reel) : 0;
}

char *
gw_recorder_spell_path (const GwRecorder *self, const char *path)
{
  const char *folder = gw_context_get_project_folder (self->context);
  g_autofree char *relative =
      folder != NULL ? gw_file_make_relative (path, folder) : g_path_get_basename (path);

  return g_utf8_make_valid (relative, -1);
}

static GVariant *
list_files (const GwRecorder *self)
{
  const GPtrArray *documents = gw_context_get_documents (self->context);
  GVariantBuilder files;

  g_variant_builder_init (&files, G_VARIANT_TYPE ("a(st)"));
  for (guint i = 0; i < documents->len; i++)
    {
      g_autofree char *path =
          gw_recorder_spell_path (self, gw_document_get_path (documents->pdata[i]));

      g_variant_builder_add (&files, "(st)", path,
                             gw_document_digest_essence (documents->pdata[i]));
    }
  return g_variant_builder_end (&files);
}

static GVariant *
list_always_bound (const GwRecorder *self)
{
  g_autoptr (GPtrArray) now = list_bound (self->context);
  GVariantBuilder names;

  g_variant_builder_init (&names, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; self->bound != NULL && i < now->len; i++)
    if (g_ptr_array_find (self->bound, now->pdata[i], NULL))
      g_variant_builder_add (&names, "s", now->pdata[i]);
  return g_variant_builder_end (&names);
}

void *
gw_recorder_save (GwRecorder *recorder, size_t *size, GwError **error)
{
  if (size != NULL)
    *size = 0;
  if (!gw_check_given (recorder, "recorder", error) || !gw_check_given (size, "size", error))
    return NULL;
  if (gw_recorder_get_n_frames (recorder) == 0)
    {
      gboolean is_too_small = gw_reel_is_clear (recorder->reel);

      g_set_error_literal (error, GW_ERROR, is_too_small ? GW_ERROR_LIMIT : GW_ERROR_INVALID,
                           is_too_small ? _ ("the recorder is too small to hold these agents")
                                        : _ ("no frame has been recorded yet"));
      return NULL;
    }

  GVariant *members[] = {
    [GW_TAPE_IS_OF_WORLD] = g_variant_new_boolean (recorder->is_of_world),
    [GW_TAPE_LEVEL] =
        g_variant_new_take_string (gw_recorder_spell_path (recorder, recorder->level)),
    [GW_TAPE_FILES] = list_files (recorder),
    [GW_TAPE_BOUND] = list_always_bound (recorder),
    [GW_TAPE_FIRST] = g_variant_new_uint64 (gw_reel_get_first (recorder->reel)),
    [GW_TAPE_SEGMENTS] = gw_reel_get_segments (recorder->reel),
  };

  return gw_envelope_seal (&gw_tape_envelope, g_variant_new_tuple (members, G_N_ELEMENTS (members)),
                           size);
}

void
gw_recorder_free_save (void *save)
{
  g_free (save);
}

bool
gw_recorder_write (GwRecorder *recorder, const char *path, GwError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  size_t size;
  void *save =
      gw_check_given (path, "path", error) ? gw_recorder_save (recorder, &size, error) : NULL;

  if (save == NULL)
    return false;
  bytes = g_bytes_new_take (save, size);
  return gw_file_write (path, bytes, error);
}
