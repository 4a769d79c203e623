//! Those whom a driver has carried, and what they think of it.

use crate::{CareerNews, Job, JobKind, Office, PaySlip, Review};

impl Office<'_, '_> {
    pub(crate) fn hear_review(&mut self, job: &Job, slip: &PaySlip) {
        let rode = job.is_laden() && job.offer.kind != JobKind::Lesson;
        let Some(client) = job.offer.client.clone().filter(|_| rode) else {
            return;
        };
        let worst = slip.debrief.worst().filter(|_| slip.stars < 5);
        let was_regular = self.career.clientele.is_regular(&client);
        self.career.clientele.hear(Review {
            client: client.clone(),
            stars: slip.stars.max(1),
            complaint: worst.map(|worst| {
                (
                    worst.upset,
                    worst.offence.as_ref().map(|it| it.rule.clone()),
                )
            }),
            was_late: job.was_late(),
            was_stranded: slip.failure.is_some(),
        });
        if !was_regular && self.career.clientele.is_regular(&client) {
            self.career.statistics.meet("event", "regular");
            self.news.send(CareerNews::Regular(client));
        }
    }
}
