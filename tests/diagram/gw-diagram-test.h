#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

/* Updates a nested diagram, and asserts that no nodes overlap, that arrows run from border to
 * border through no node, and that no label covers a node or another label. */
void gw_test_check_layout (GwDiagram *diagram);

G_END_DECLS
