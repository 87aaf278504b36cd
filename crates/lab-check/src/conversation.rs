//! lab-dialogue's interface without `Result`, for the judges that do not yet pass errors up.

use std::cell::RefCell;

use lab_dialogue::{CheckId, ProcessError, Verdict};
pub(crate) use lab_dialogue::{Failure, Pace, Reply, State};

pub(crate) fn judge(
    inner: &lab_dialogue::Subject<'_>,
    judge: for<'a> fn(&'a Subject<'a>, &mut Findings),
) -> Result<lab_dialogue::Findings, ProcessError> {
    let subject = Subject { inner, error: RefCell::default() };
    let mut findings = Findings(lab_dialogue::Findings::default());
    judge(&subject, &mut findings);
    subject.error.take().map_or(Ok(findings.0), Err)
}

pub(crate) struct Findings(lab_dialogue::Findings);

impl Findings {
    pub(crate) fn stop_at(&mut self, id: &'static str) {
        if let Verdict::Fail(failure) = self.0.verdict(CheckId::new(id)).clone() {
            self.0.stop_at(CheckId::new(id), failure);
        }
    }

    pub(crate) fn record(&mut self, id: &'static str, result: Result<(), Failure>) -> bool {
        self.0.record(CheckId::new(id), result);
        self.passed(id)
    }

    pub(crate) fn passed(&self, id: &'static str) -> bool {
        self.0.passed(CheckId::new(id))
    }

    pub(crate) fn note(&mut self, id: &'static str, note: impl ToString) {
        self.0.note(CheckId::new(id), note);
    }
}

pub(crate) struct Subject<'a> {
    inner: &'a lab_dialogue::Subject<'a>,
    error: RefCell<Option<ProcessError>>,
}

pub(crate) struct Conversation<'a> {
    subject: &'a Subject<'a>,
    inner: Option<lab_dialogue::Conversation<'a>>,
    pub(crate) reply: Reply,
}

impl<'a> Subject<'a> {
    pub(crate) fn start(&'a self, pace: Pace) -> Conversation<'a> {
        let reply = Reply { text: String::new(), state: State::Ended, oddities: Vec::new() };
        let mut conversation =
            Conversation { subject: self, inner: self.keep(self.inner.open_at(pace)), reply };
        conversation.step(|_| Ok(()));
        conversation
    }

    pub(crate) fn open(&'a self) -> (Conversation<'a>, String) {
        let conversation = self.start(Pace::Dialogue);
        let opening = conversation.inner.as_ref().map(|inner| inner.opening()).unwrap_or_default();
        (conversation, opening)
    }

    pub(crate) fn let_a_second_pass(&self) {
        self.keep(self.inner.let_a_second_pass());
    }

    fn keep<T>(&self, result: Result<T, ProcessError>) -> Option<T> {
        result.map_err(|error| self.error.replace(Some(error))).ok()
    }
}

impl<'a> Conversation<'a> {
    pub(crate) fn send(&mut self, line: impl ToString) -> &Reply {
        self.step(|inner| inner.send(line).map(drop));
        &self.reply
    }

    pub(crate) fn press_enter_if_asked(&mut self) -> String {
        self.step(|inner| inner.press_enter_if_asked()).unwrap_or_default()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.reply.state == State::Waiting
    }

    pub(crate) fn check_healthy(&self) -> Result<(), Failure> {
        self.inner.as_ref().map_or(Ok(()), |inner| inner.transcript().check_healthy())
    }

    pub(crate) fn check_waiting(&self, expected: &str) -> Result<(), Failure> {
        if self.is_waiting() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    pub(crate) fn unexpected(&self, expected: &str) -> Failure {
        self.inner
            .as_ref()
            .map_or(Failure::new(""), |inner| inner.transcript().unexpected(expected))
    }

    pub(crate) fn failure(&self, detail: impl ToString) -> Failure {
        self.inner.as_ref().map_or(Failure::new(""), |inner| inner.transcript().failure(detail))
    }

    fn step<T>(
        &mut self,
        step: impl FnOnce(&mut lab_dialogue::Conversation<'a>) -> Result<T, ProcessError>,
    ) -> Option<T> {
        let inner = self.inner.as_mut()?;
        let result = self.subject.keep(step(inner));
        self.reply.text = inner.transcript().text().to_owned();
        self.reply.state = inner.transcript().state().clone();
        if result.is_none() {
            (self.inner, self.reply.state) = (None, State::Ended);
        }
        result
    }
}
