/* Reads a game's recording, and checks all of it, so that playing it can no longer fail. */

#include "recorder/gw-tape-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "base/gw-bisect.h"
#include "base/gw-files.h"
#include "binding/gw-tap.h"
#include "play/gw-recording-private.h"
#include "project/gw-project.h"

#define MAX_TICKS (G_GUINT64_CONSTANT (1) << 52)
#define MAX_ROLES 1000000
/* The entries, and the list of files. */
#define MAX_FILE_BYTES (2 * (gsize) GW_TAPE_MAX_BYTES)

typedef struct
{
  GwTape *tape;
  GwTapeSegment *segment;
  GwTapeReader reader;
  GHashTable *by_key;    /* roles */
  GHashTable *by_object; /* the first of each */
  guint depth;
  gboolean is_asking[GW_TAPE_MAX_DEPTH + 1]; /* at each depth, and not running */
} Check;

static GwTapeRole *
add_role (Check *check, const GwTapeEntry *join)
{
  GwTapeRole *role = g_new (GwTapeRole, 1);

  *role = (GwTapeRole){ check->tape->roles->len, join->count, FALSE, "", "", "", "" };
  g_ptr_array_add (check->tape->roles, role);
  role->is_first = join->who == 0 && join->count != 0 &&
                   !g_hash_table_contains (check->by_object, GUINT_TO_POINTER (role->object));
  if (role->is_first)
    g_hash_table_insert (check->by_object, GUINT_TO_POINTER (role->object), role);
  return role;
}

/* An entity and the first agent that it gets are one role. */
static GwTapeRole *
find_role (Check *check, const GwTapeEntry *join)
{
  const char *behaviour = join->values[GW_JOIN_BEHAVIOUR].as.string;
  GwTapeRole *role = join->who == 0
                         ? g_hash_table_lookup (check->by_object, GUINT_TO_POINTER (join->count))
                         : NULL;
  g_autofree char *key = NULL;

  if (role != NULL &&
      (*behaviour == '\0' || *role->behaviour == '\0' || g_str_equal (role->behaviour, behaviour)))
    return role;

  key = g_strdup_printf ("%u %u %s", join->count, join->who, behaviour);
  role = g_hash_table_lookup (check->by_key, key);
  if (role == NULL)
    {
      role = add_role (check, join);
      if (!role->is_first)
        g_hash_table_insert (check->by_key, g_steal_pointer (&key), role);
    }
  return role;
}

static guint32
get_offset (const GwTapeSegment *segment, const GwTapeReader *reader)
{
  return (guint32) (reader->next - segment->bytes);
}

static gboolean
check_join (Check *check, const GwTapeEntry *join)
{
  guint32 offset = get_offset (check->segment, &check->reader);
  GwTapeRole *role;

  for (guint i = GW_JOIN_BEHAVIOUR; i <= GW_JOIN_CLASS; i++)
    if (join->values[i].type != GW_TYPE_STRING)
      return FALSE;

  role = find_role (check, join);
  if (*role->behaviour == '\0')
    {
      role->behaviour = join->values[GW_JOIN_BEHAVIOUR].as.string;
      role->type = join->values[GW_JOIN_TYPE].as.string;
      role->class_name = join->values[GW_JOIN_CLASS].as.string;
    }
  g_ptr_array_add (check->segment->roles, role);
  g_array_append_val (check->segment->joins, offset);
  return check->tape->roles->len <= MAX_ROLES;
}

static gboolean
open_call (Check *check, gboolean is_asking)
{
  if (check->depth == GW_TAPE_MAX_DEPTH || check->segment->offsets->len == 0)
    return FALSE;
  check->is_asking[++check->depth] = is_asking;
  return TRUE;
}

static gboolean
close_call (Check *check, gboolean is_asking)
{
  return check->depth > 0 && check->is_asking[check->depth--] == is_asking;
}

static gboolean
end_stretch (Check *check, const GwTapeEntry *entry)
{
  guint32 offset = get_offset (check->segment, &check->reader);

  if (check->depth > 0 || (entry->kind == GW_TAPE_READY) != (check->segment->offsets->len == 0) ||
      !(entry->number >= 0))
    return FALSE;
  g_array_append_val (check->segment->offsets, offset);
  check->tape->last += entry->kind == GW_TAPE_FRAME;
  check->tape->seconds += entry->number;
  return TRUE;
}

static gboolean
check_data (const GwTapeEntry *entry)
{
  g_autoptr (GVariant) data = gw_tape_unpack (entry);

  return data != NULL;
}

static gboolean
names_actor (GwTapeKind kind)
{
  return (kind >= GW_TAPE_START && kind <= GW_TAPE_TICK_ALIKE) || kind == GW_TAPE_ASK ||
         (kind >= GW_TAPE_SET && kind <= GW_TAPE_LEAVE && kind != GW_TAPE_JOIN);
}

static gboolean
belongs (const Check *check, const GwTapeEntry *entry)
{
  if (check->tape->is_of_world)
    return entry->kind < GW_TAPE_JOIN || entry->kind >= GW_TAPE_WORLD;
  return entry->kind < GW_TAPE_WORLD && entry->kind != GW_TAPE_TICK_WORLD &&
         (!names_actor (entry->kind) || entry->who < check->segment->roles->len);
}

static gboolean
check_entry (Check *check, const GwTapeEntry *entry)
{
  if (!belongs (check, entry))
    return FALSE;
  if (gw_tape_kind_runs_behaviours (entry->kind))
    return (entry->kind != GW_TAPE_TICK_WORLD || check->depth == 0) && open_call (check, FALSE);

  switch (entry->kind)
    {
    case GW_TAPE_READY:
    case GW_TAPE_FRAME:
      return end_stretch (check, entry);
    case GW_TAPE_END:
    case GW_TAPE_ANSWER:
    case GW_TAPE_PASS:
      return close_call (check, entry->kind != GW_TAPE_END);
    case GW_TAPE_ASK:
      g_hash_table_add (check->tape->asked, (gpointer) entry->name);
      return check->depth > 0 && !check->is_asking[check->depth] &&
             entry->count <= GW_EXCHANGE_CANCEL && open_call (check, TRUE);
    case GW_TAPE_JOIN:
      return check_join (check, entry);
    case GW_TAPE_NAME:
      ((GwTapeRole *) check->segment->roles->pdata[entry->who])->name = entry->name;
      return TRUE;
    case GW_TAPE_POST:
      return entry->size == 0 || check_data (entry);
    case GW_TAPE_STATE:
      return check_data (entry);
    case GW_TAPE_WORLD:
      return check->segment->offsets->len == 0;
    default:
      return TRUE;
    }
}

static gboolean
read_segment (Check *check, GVariant *segments, gsize index)
{
  GwTape *tape = check->tape;
  GwTapeSegment segment = { tape->last, g_variant_get_child_value (segments, index) };
  g_autoptr (GVariant) texts = g_variant_get_child_value (segment.stored, 0);
  g_autoptr (GVariant) bytes = g_variant_get_child_value (segment.stored, 1);
  GwTapeEntry entry = { GW_TAPE_READY };
  gsize size;

  segment.texts = g_variant_get_strv (texts, &segment.n_texts);
  segment.bytes = g_variant_get_fixed_array (bytes, &size, 1);
  segment.offsets = g_array_new (FALSE, FALSE, sizeof (guint32));
  segment.joins = g_array_new (FALSE, FALSE, sizeof (guint32));
  segment.roles = g_ptr_array_new ();
  g_array_append_val (tape->segments, segment);
  if (size == 0)
    return FALSE;

  check->segment = &g_array_index (tape->segments, GwTapeSegment, index);
  check->reader =
      (GwTapeReader){ segment.bytes, segment.bytes + size, segment.texts, segment.n_texts };
  while (check->reader.next < check->reader.end)
    if (!gw_tape_read (&check->reader, &entry) || !check_entry (check, &entry))
      return FALSE;
  return entry.kind == GW_TAPE_FRAME;
}

static gboolean
read_content (GwTape *self)
{
  g_autoptr (GVariant) segments = g_variant_get_child_value (self->content, GW_TAPE_SEGMENTS);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) by_object = g_hash_table_new (NULL, NULL);
  g_autofree const char **bound = NULL;
  Check check = { self, .by_key = by_key, .by_object = by_object };

  g_variant_get_child (self->content, GW_TAPE_IS_OF_WORLD, "b", &self->is_of_world);
  g_variant_get_child (self->content, GW_TAPE_LEVEL, "&s", &self->level);
  g_variant_get_child (self->content, GW_TAPE_FIRST, "t", &self->last);
  g_variant_get_child (self->content, GW_TAPE_BOUND, "^a&s", &bound);
  for (guint i = 0; bound[i] != NULL; i++)
    g_hash_table_add (self->bound, (gpointer) bound[i]);
  if (self->last > MAX_TICKS)
    return FALSE;

  for (gsize i = 0; i < g_variant_n_children (segments); i++)
    if (!read_segment (&check, segments, i))
      return FALSE;
  return self->segments->len > 0;
}

static void
clear_segment (gpointer data)
{
  GwTapeSegment *segment = data;

  g_variant_unref (segment->stored);
  g_free (segment->texts);
  g_array_unref (segment->offsets);
  g_array_unref (segment->joins);
  g_ptr_array_unref (segment->roles);
}

/* Takes `content`. */
static GwTape *
tape_new (GVariant *content, const char *path)
{
  GwTape *self = g_atomic_rc_box_new0 (GwTape);

  self->path = g_strdup (path);
  self->content = content;
  self->segments = g_array_new (FALSE, FALSE, sizeof (GwTapeSegment));
  g_array_set_clear_func (self->segments, clear_segment);
  self->roles = g_ptr_array_new_with_free_func (g_free);
  self->bound = g_hash_table_new (g_str_hash, g_str_equal);
  self->asked = g_hash_table_new (g_str_hash, g_str_equal);
  /* Texts are borrowed from it, so it must be flat. */
  g_variant_get_data (content);
  return self;
}

GwTape *
gw_tape_parse (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GwTape) self = NULL;
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);
  GVariant *content;

  if (size > MAX_FILE_BYTES)
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, path, 0, _ ("it is larger than any recording"));
      return NULL;
    }

  content = gw_envelope_open (&gw_tape_envelope, data, size, FALSE, &cause);
  self = content != NULL ? tape_new (content, path) : NULL;
  if (self != NULL && read_content (self))
    return g_steal_pointer (&self);

  if (self != NULL && self->roles->len > MAX_ROLES)
    g_set_error (&cause, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("the recording has more than %d agents and entities"), MAX_ROLES);
  else if (self != NULL)
    gw_envelope_refuse_damaged (&gw_tape_envelope, &cause);
  gw_set_file_error (error, cause->code, path, 0, "%s", cause->message);
  return NULL;
}

GwTape *
gw_tape_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = gw_file_read (path, error);

  return bytes != NULL ? gw_tape_parse (bytes, path, error) : NULL;
}

GwTape *
gw_tape_ref (GwTape *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_tape (gpointer data)
{
  GwTape *self = data;

  g_hash_table_unref (self->asked);
  g_hash_table_unref (self->bound);
  g_ptr_array_unref (self->roles);
  g_array_unref (self->segments);
  g_variant_unref (self->content);
  g_free (self->path);
}

void
gw_tape_unref (GwTape *self)
{
  g_atomic_rc_box_release_full (self, clear_tape);
}

gboolean
gw_tape_is_of_world (const GwTape *self)
{
  return self->is_of_world;
}

guint64
gw_tape_get_first (const GwTape *self)
{
  return g_array_index (self->segments, GwTapeSegment, 0).first;
}

guint64
gw_tape_get_last (const GwTape *self)
{
  return self->last;
}

const GwTapeSegment *
gw_tape_find_segment (const GwTape *self, guint64 tick)
{
  return &g_array_index (self->segments, GwTapeSegment,
                         gw_ticks_count_up_to (self->segments, tick - 1) - 1);
}

static GwTapeReader
read_between (const GwTapeSegment *segment, guint32 start, guint32 end)
{
  return (GwTapeReader){ segment->bytes + start, segment->bytes + end, segment->texts,
                         segment->n_texts };
}

GwTapeReader
gw_tape_read_checkpoint (const GwTapeSegment *segment)
{
  return read_between (segment, 0, g_array_index (segment->offsets, guint32, 0));
}

GwTapeReader
gw_tape_read_frame (const GwTapeSegment *segment, guint64 tick)
{
  const guint32 *offsets = &g_array_index (segment->offsets, guint32, tick - segment->first - 1);

  return read_between (segment, offsets[0], offsets[1]);
}

const GwTapeRole *
gw_tape_find_joiner (const GwTapeSegment *segment, const GwTapeReader *reader)
{
  guint32 offset = get_offset (segment, reader);
  guint joiner = GW_BISECT (i, 0, segment->joins->len - 1,
                            g_array_index (segment->joins, guint32, i) < offset);

  return segment->roles->pdata[joiner];
}

/* The only one of the project's files with that name, or NULL. */
static char *
find_by_name (GwContext *context, const char *folder, const char *recorded)
{
  g_autoptr (GPtrArray) files = gw_context_list_files (context, folder, NULL);
  g_autofree char *wanted = g_path_get_basename (recorded);
  const char *found = NULL;

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      g_autofree char *name = g_path_get_basename (file->path);

      if (g_str_equal (name, wanted) && found != NULL)
        return NULL;
      if (g_str_equal (name, wanted))
        found = file->path;
    }
  return g_strdup (found);
}

/* A game may keep its files in other places than the project does. */
char *
gw_tape_find_file (GwContext *context, const char *recorded)
{
  const char *folder = gw_context_get_project_folder (context);
  g_autofree char *path = folder != NULL ? g_canonicalize_filename (recorded, folder) : NULL;

  if (path == NULL || gw_context_find_document (context, path) != NULL ||
      gw_context_check_readable (context, path, NULL))
    return g_steal_pointer (&path);
  return find_by_name (context, folder, recorded);
}

char *
gw_tape_find_level (const GwTape *self, GwContext *context, GError **error)
{
  g_autofree char *path = gw_tape_find_file (context, self->level);

  if (path != NULL && gw_context_classify (context, path) == GW_FILE_LEVEL)
    return g_steal_pointer (&path);
  gw_set_file_error (error, GW_ERROR_NOT_FOUND, self->path, 0,
                     _ ("it was recorded in “%s”, and the project has no such level"), self->level);
  return NULL;
}
