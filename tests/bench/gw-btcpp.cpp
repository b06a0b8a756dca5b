#include "gw-btcpp.h"

#include <behaviortree_cpp/bt_factory.h>

namespace
{

class Work : public BT::StatefulActionNode
{
public:
  Work (const std::string &name, const BT::NodeConfig &config, guint64 *n_worked)
      : BT::StatefulActionNode (name, config), count (n_worked)
  {
  }

  static BT::PortsList
  providedPorts ()
  {
    return {};
  }

  BT::NodeStatus
  onStart () override
  {
    return onRunning ();
  }

  BT::NodeStatus
  onRunning () override
  {
    ++*count;
    return BT::NodeStatus::RUNNING;
  }

  void
  onHalted () override
  {
  }

private:
  guint64 *count;
};

}

struct GwBtcpp
{
  BT::BehaviorTreeFactory factory;
  std::vector<BT::Tree> trees;
};

GwBtcpp *
gw_btcpp_new (const char *text,
              guint n_copies,
              const GwBtcppCondition *conditions,
              const guint *mood,
              guint64 *n_worked)
{
  auto *peer = new GwBtcpp;

  peer->factory.registerNodeType<Work> ("work", n_worked);
  for (; conditions->name != nullptr; conditions++)
    peer->factory.registerSimpleCondition (
        conditions->name, [mood, bit = conditions->bit] (BT::TreeNode &)
        { return (*mood & bit) != 0 ? BT::NodeStatus::SUCCESS : BT::NodeStatus::FAILURE; });
  peer->factory.registerBehaviorTreeFromText (text);
  for (guint i = 0; i < n_copies; i++)
    peer->trees.push_back (peer->factory.createTree ("Main"));
  return peer;
}

void
gw_btcpp_free (GwBtcpp *peer)
{
  delete peer;
}

void
gw_btcpp_tick (GwBtcpp *peer, guint copy)
{
  peer->trees[copy].tickExactlyOnce ();
}
