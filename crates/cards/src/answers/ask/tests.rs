use super::*;
use crate::Game;
use crate::table::seat::Seat;

/// Each scorer serves some games only at sizes that brute force cannot reach.
#[test]
fn the_three_scorers_agree() {
    for (name, players) in [
        ("clue", 3),
        ("clue", 5),
        ("vienna-contest", 3),
        ("black-vienna", 4),
        ("master-detective", 4),
        ("sleuth", 3),
    ] {
        let table = Game::named(name).unwrap().rules();
        let table = table.table_for(&["A", "B", "C", "D", "E"][..players]).unwrap();
        let deal = Notebook::new(table.clone()).random_deals(1, 0).unwrap().remove(0);
        let mut setup = table.setup();
        (setup.me, setup.hand) = (Some(Seat::FIRST), deal.hand(Seat::FIRST.owner()));
        let mut notebook = Notebook::new(setup.table().unwrap());
        let topics = table.rules().topics(Default::default(), usize::MAX);
        for turn in 0..8 {
            let (asker, cards) = (Seat(turn % players), topics[turn * 131 % topics.len()].cards);
            let asked =
                (!table.rules().answers().is_suggestion()).then_some(asker.left_by(1, players));
            let event = table.answered(asker, asked, cards, |it| deal.hand(it), |it| it.first());
            notebook.push(event.seen_by(Some(Seat(0))).unwrap()).unwrap();
        }
        let (table, budget) = (notebook.table(), &mut Budget::unlimited());
        let known = &Narrowed::of(&notebook, budget).unwrap();
        let rivals =
            &Rivals::new(table, Seat(0), notebook.entries().iter().map(|entry| &entry.event));
        let legal = Offer::default().questions(table, rivals.asker).unwrap();
        let probe =
            |question| Probe::new(table, question, rivals, known, &known.open.classes()).unwrap();
        let probes = Vec::from_iter(legal.iter().step_by(legal.len() / 7).map(probe));
        let probes = Vec::from_iter(&probes);

        let alone = Vec::from_iter(
            probes.iter().map(|probe| single::score(known, rivals, probe, budget).unwrap()),
        );
        assert!(alone.iter().any(|score| score.bits > 0.02), "{name}");
        let agree = |scores: Vec<Score>, tolerance: f64| {
            let figures = |score: &Score| [score.bits, score.public_bits, score.settles];
            for (got, wanted) in scores.iter().flat_map(figures).zip(alone.iter().flat_map(figures))
            {
                assert!((got - wanted).abs() < tolerance, "{name}: {got} for {wanted}");
            }
        };
        agree(sampled::scores(known, rivals, &probes, budget).unwrap(), 0.012);
        if !["master-detective", "sleuth"].contains(&name) {
            agree(shared::scores(known, rivals, &probes, budget).unwrap(), 1e-9);
        }
    }
}
