//! The processes that descend from the programs we have started.

use std::collections::HashSet;
use std::time::Duration;
use std::{fs, io};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// CPU time, and resident bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) time: Duration,
    pub(super) memory: u64,
}

impl Usage {
    /// Every way of measuring misses something, so the larger figure is the truer.
    pub(super) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

pub(super) struct Family {
    system: System,
    /// All from before the first run. Even a descendant, such as a shell's `>(tee log)`, is not ours.
    elders: HashSet<Pid>,
}

impl Family {
    pub(super) fn new() -> io::Result<Self> {
        let mut family =
            Self { system: System::new().map_err(io::Error::other)?, elders: HashSet::new() };
        family.refresh();
        family.elders = family.system.processes().keys().copied().collect();
        family.elders.remove(&Pid::from_u32(std::process::id()));
        Ok(family)
    }

    /// Summed over those that are there now.
    pub(super) fn usage(&mut self) -> Usage {
        self.members().fold(Usage::default(), |sum, process| Usage {
            time: sum.time + Duration::from_millis(process.accumulated_cpu_time()),
            memory: sum.memory + process.memory(),
        })
    }

    pub(super) fn members(&mut self) -> impl Iterator<Item = &Process> {
        self.refresh();
        let (processes, elders) = (self.system.processes(), &self.elders);
        let own = Pid::from_u32(std::process::id());
        processes.values().filter(move |process| {
            let parent = |pid: &Pid| processes.get(pid)?.parent();
            let lineage = std::iter::successors(Some(process.pid()), parent);
            // Reused numbers can make a loop.
            let mut lineage = lineage.take(processes.len()).take_while(|pid| !elders.contains(pid));
            process.pid() != own && lineage.any(|pid| pid == own)
        })
    }

    fn refresh(&mut self) {
        let facts = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        // On Linux a list of all costs little, and the facts of each far more.
        let Some(Ok(list)) = cfg!(target_os = "linux").then(|| fs::read_dir("/proc")) else {
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
            self.elders.retain(|pid| self.system.process(*pid).is_some());
            return;
        };
        let list = list.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let mut pids = HashSet::<Pid>::from_iter(list);
        // A number that is free may next be one of ours.
        self.elders.retain(|pid| pids.contains(pid));
        pids.extend(self.system.processes().keys());
        let young = Vec::from_iter(pids.difference(&self.elders).copied());
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&young), true, facts);
    }
}
