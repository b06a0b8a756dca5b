/* A mirror is a copy of a document, in another context, that can be set to any version that was
 * taken of it. Like the original's, its nodes stay valid through all of that. Versions share the
 * original's strings, and with each other all that did not change. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct GwMirror GwMirror;
typedef struct GwVersion GwVersion;

GwMirror *gw_mirror_new (GwDocument *original, GwContext *context);
void gw_mirror_free (GwMirror *mirror);
/* It is not to be read before a version is shown, and never to be edited. */
GwDocument *gw_mirror_get_copy (const GwMirror *mirror);

/* Whether the original has been edited since the last version was taken. */
gboolean gw_mirror_is_behind (const GwMirror *mirror);
/* Lets the last version stand for the original as it now is. */
void gw_mirror_overlook_edits (GwMirror *mirror);
/* The original as it stands. The mirror keeps it until another is taken. */
GwVersion *gw_mirror_take_version (GwMirror *mirror);
void gw_mirror_show (GwMirror *mirror, GwVersion *version);

GwVersion *gw_version_ref (GwVersion *version);
void gw_version_unref (GwVersion *version);
/* The bytes that it does not share with another of its document, or with NULL. */
gsize gw_version_measure (const GwVersion *version, const GwVersion *other);

/* Cells in one row of a <data> or a <chunk>. */
typedef struct
{
  GwNode *node;
  GwCell first;
  int length;
} GwCellRun;

/* A <property> that has another value, or has come or gone. */
typedef struct
{
  GwNode *owner;
  const char *name;
} GwRevaluing;

/* How two versions differ. Its nodes are the copy's. */
typedef struct
{
  GwDocument *document;
  GArray *runs;         /* GwCellRuns */
  GArray *revalued;     /* GwRevaluings */
  GPtrArray *moved;     /* the <object>s in which only "x" and "y" differ */
  gboolean is_reshaped; /* anything else does; those two may then lack some */
} GwDifference;

/* NULL if they differ only in spelling, comments, notes and the places of boxes in a diagram. */
GwDifference *gw_mirror_compare (GwMirror *mirror, const GwVersion *before, const GwVersion *after);
GwDifference *gw_difference_new (GwDocument *document);
void gw_difference_free (GwDifference *difference);
gboolean gw_difference_is_only_cells (const GwDifference *difference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDifference, gw_difference_free)

G_END_DECLS
