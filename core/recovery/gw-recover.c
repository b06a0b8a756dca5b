/* What a draft is to its file, and bringing it back. */

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "document/gw-morph.h"
#include "document/gw-parted-text.h"
#include "document/gw-text.h"
#include "project/gw-context-private.h"
#include "recovery/gw-draft.h"

GwDraftStanding
gw_draft_compare (GwDraft *draft)
{
  g_autoptr (GBytes) text = gw_draft_read (draft);
  g_autoptr (GBytes) file = text != NULL ? gw_file_read (draft->path, NULL) : NULL;

  if (text == NULL)
    return GW_DRAFT_UNREADABLE;
  if (file == NULL)
    return draft->base != NULL ? GW_DRAFT_FILE_GONE : GW_DRAFT_NEW;
  if (g_bytes_equal (file, text))
    return GW_DRAFT_SAVED;

  g_autofree char *base = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, file);

  return g_strcmp0 (base, draft->base) == 0 ? GW_DRAFT_EDITED : GW_DRAFT_FILE_CHANGED;
}

static GwDocument *
parse (const GwDraft *draft, GBytes *text, GwContext *context, GError **error)
{
  if (gw_context_is_text_path (context, draft->path))
    {
      g_autoptr (GwDocument) document = gw_document_new (context, draft->path);

      document->source = g_bytes_ref (text);
      document->encoding = g_strdup (draft->encoding);
      return gw_text_read (document, error) ? g_steal_pointer (&document) : NULL;
    }

  g_autoptr (GBytes) encoded =
      draft->encoding != NULL
          ? gw_xml_encode (g_bytes_get_data (text, NULL), g_bytes_get_size (text), draft->encoding)
          : g_bytes_ref (text);

  return gw_document_parse (context, draft->path, encoded, error);
}

/* NULL if there is no file, or it cannot be read. */
static GwDocument *
open_present (const GwDocument *model)
{
  GwContext *context = model->context;
  g_autofree char *project = gw_context_get_project_path (context);

  if (g_str_equal (model->path, project))
    return gw_context_ensure_project (context, NULL);
  if (gw_document_is_text (model) && model->encoding != NULL &&
      gw_context_find_document (context, model->path) == NULL)
    return gw_context_open_encoded (context, model->path, model->encoding, NULL);
  return gw_context_open (context, model->path, NULL);
}

GwDocument *
gw_draft_recover (GwDraft *draft, GwContext *context, GError **error)
{
  g_autoptr (GBytes) text = gw_draft_read (draft);
  g_autoptr (GwDocument) model = text != NULL ? parse (draft, text, context, error) : NULL;
  GwDocument *document = model != NULL ? open_present (model) : NULL;

  if (text == NULL)
    g_propagate_error (error, g_error_copy (draft->flaw));
  if (model == NULL)
    return NULL;

  if (document == NULL)
    {
      model->saved_state = G_MAXUINT64;
      g_clear_pointer (&context->files, g_ptr_array_unref);
      return gw_context_adopt (context, g_steal_pointer (&model));
    }

  gw_history_begin (context->history, _ ("Recover"));
  gw_document_morph (document, model);
  gw_history_commit (context->history);
  return document;
}
