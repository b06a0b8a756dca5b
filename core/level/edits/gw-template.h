/* The steps of making a template, which agent types share. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_EMPTY_TEMPLATE "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<template>\n</template>\n"

/* A document of the caller's own, with the object as a template at `path`. */
GwDocument *gw_template_draft (const GwObject *object, const char *path, GError **error);
/* Writes such a document to a new file, and opens that. */
gboolean gw_draft_publish (GwDocument *draft, GError **error);
/* Leaves an <object> only its place, its references and a link to the template. */
void gw_object_make_instance (GwNode *node, const char *path);
/* Its <ellipse>, <point> or the like; NULL for a rectangle or a tile. */
GwNode *gw_object_find_shape (const GwNode *object);

G_END_DECLS
