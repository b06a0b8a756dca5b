/* The insides of mirrors and versions. */

#pragma once

#include "base/gw-pages.h"
#include "document/gw-document-private.h"
#include "document/gw-mirror.h"

G_BEGIN_DECLS

#define GW_RECORDS_A_PAGE 16

/* A node in one version; all zero while it is removed. It links to the original's nodes. */
typedef struct
{
  GwContent content;
  GwNode *parent;
  GwNode *previous;
  GwNode *next;
  GwNode *first_child;
  GwNode *last_child;
} GwNodeRecord;

struct GwVersion
{
  guint64 revision;
  guint64 tree_revision;
  char *text;       /* of plain text, which has no records */
  GwPages *records; /* in the order of the original's `nodes` */
  GPtrArray *cells; /* the GwPages of each sheet that there was by then */
};

/* A node that has cells. */
typedef struct
{
  GwNode *original;
  guint64 revision; /* of its store, in the last version taken */
} GwSheet;

struct GwMirror
{
  GwDocument *copy;
  GArray *sheets;
  GHashTable *has_sheet; /* a set of their nodes */
  GwVersion *latest;
  GwVersion *shown;
  guint64 revision; /* of the original, that `latest` stands for */
};

/* The copy of one of the original's nodes, made if it is new; NULL for NULL. */
GwNode *gw_mirror_get_node (GwMirror *mirror, GwNode *original);
const GwNodeRecord *gw_version_get_record (const GwVersion *version, guint index);
/* NULL for a NULL version, and for a sheet that came later. */
GwPages *gw_version_get_cells (const GwVersion *version, guint sheet);

G_END_DECLS
