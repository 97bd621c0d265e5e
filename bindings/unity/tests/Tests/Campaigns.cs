using System.Text.Json;
using Sonmat;
using static Program;

internal static class Campaigns
{
    internal static void Run()
    {
        using var pack = Pack.Open("examples/idle");
        using var campaign = pack.NewCampaign("민아", "knight", seed: 1);
        Check(campaign.Order(@"{""do"": ""hunt"", ""area"": ""meadow""}").Contains("battle_started"), "a hunt starts a battle");
        campaign.Advance(1);
        using var resumed = pack.Resume(campaign.Save(time: 0));
        var news = campaign.Advance(60);
        Check(news.Contains("settled") && news == resumed.Advance(60), "a saved battle goes on alike");

        var creature = JsonDocument.Parse(resumed.Read(Topic.Journal)).RootElement.GetProperty("party")[0].GetProperty("id");
        Check(resumed.Read(Topic.Sheet, creature.ToString()).Contains("exp_needed"), "a creature has a sheet");
        Check(pack.Content().Contains("potion"), "the pack lists its items");
        Check(Thrown<SonmatException>(() => resumed.Order("fly")).Error == Error.BadArgument, "an order must be JSON");
    }
}
