/* Recovery drafts: the unsaved text of one document, in a file of the user's state folder.
 *
 * Later releases must go on reading version 1, which is, in this order:
 *
 *   "Gridwit draft 1\n"
 *   the MD5 of the key file, in hexadecimal, and "\n"
 *   a key file, and a zero byte
 *   zstd frames with checksums, which together hold the document in UTF-8
 *
 * Its name is PROJECT.KEEPER.NUMBER.draft, where PROJECT is the MD5 of the project's folder. The
 * editor that keeps it holds a lock on KEEPER.lock, which the system lifts however that ends. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_DRAFT_VERSION 1

typedef struct
{
  char *file;     /* the draft's own */
  gint64 time;    /* of that, in microseconds since 1970 */
  GError *flaw;   /* why it cannot be read; the rest may then be NULL */
  char *project;  /* the folder */
  char *path;     /* of the document */
  char *encoding; /* of the document's file; NULL for UTF-8 */
  char *base;     /* the MD5 of the file that was edited; NULL if there was none */
  guint64 size;   /* of the text */
} GwDraft;

void gw_draft_free (GwDraft *draft);

/* The GwDrafts in `folder` whose editors have ended, oldest first: those of one project's folder,
 * or all for NULL. It reads only their heads. */
GPtrArray *gw_drafts_list (const char *folder, const char *project);
/* The document in UTF-8. NULL, after setting its flaw, if the draft is damaged. */
GBytes *gw_draft_read (GwDraft *draft);
void gw_draft_remove (const GwDraft *draft);

/* For the keeper. */

char *gw_draft_name (const char *folder, const char *project, const char *keeper, guint number);
char *gw_draft_name_lock (const char *folder, const char *keeper);
/* Some of the text, as a frame. */
GBytes *gw_draft_pack (const char *text, gsize length);
gboolean gw_draft_write (const GwDraft *draft, const GPtrArray *frames, GError **error);

/* In gw-recover.c. */

typedef enum
{
  GW_DRAFT_UNREADABLE,
  GW_DRAFT_SAVED,        /* the file has all of it */
  GW_DRAFT_EDITED,       /* the file is as it was when it was edited */
  GW_DRAFT_NEW,          /* there was no file, and is none */
  GW_DRAFT_FILE_CHANGED, /* or has appeared */
  GW_DRAFT_FILE_GONE,
} GwDraftStanding;

/* It reads both the draft and the file. */
GwDraftStanding gw_draft_compare (GwDraft *draft);
/* Makes the draft's text that of its document, as unsaved work: one undo step, if the file can be
 * opened. It writes nothing. */
GwDocument *gw_draft_recover (GwDraft *draft, GwContext *context, GError **error);

G_END_DECLS
