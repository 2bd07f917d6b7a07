//! Matrix's part of the data folder: the session, the recovery key, and each device's keys.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use matrix_sdk::config::StoreConfig;
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::ruma::{DeviceId, OwnedDeviceId, OwnedUserId};
use matrix_sdk::{SqliteCryptoStore, SqliteStateStore, SqliteStoreConfig};
use serde::{Deserialize, Serialize};

use super::Secret;
use crate::disk::{copy_database, create_private_folder, open_private, write_private};

pub const RECOVERY_KEY: &str = "recovery-key";
const SESSION: &str = "session.json";
const KEYS: &str = "keys";
/// The state first: in a backup, the keys are then no older than the token that acknowledges them.
const STORES: [&str; 2] = ["matrix-sdk-state.sqlite3", "matrix-sdk-crypto.sqlite3"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub user_id: OwnedUserId,
    pub device_id: OwnedDeviceId,
    /// None where the config has the token.
    pub access_token: Option<Secret>,
}

impl Session {
    /// One that is unreadable counts as lost.
    pub fn load(data_dir: &Path) -> anyhow::Result<Option<Self>> {
        let path = data_dir.join(SESSION);
        let bytes =
            read_if_any(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()))
    }

    /// Also makes room for this device's keys, and deletes those of any other.
    pub fn save(&self, data_dir: &Path) -> anyhow::Result<()> {
        let save = || -> io::Result<()> {
            let keys = keys_of(data_dir, &self.device_id);
            create_private_folder(&data_dir.join(KEYS))?;
            create_private_folder(&keys)?;
            write_private(&data_dir.join(SESSION), &serde_json::to_vec_pretty(self)?)?;
            let others = fs::read_dir(data_dir.join(KEYS))?.flatten().map(|entry| entry.path());
            others.filter(|path| path.is_dir() && *path != keys).try_for_each(fs::remove_dir_all)
        };
        save().with_context(|| format!("cannot save the session in {}", data_dir.display()))
    }
}

/// A device's id may hold any character, so its folder's name is in hexadecimal.
pub fn keys_of(data_dir: &Path, device: &DeviceId) -> PathBuf {
    let name: String = device.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
    data_dir.join(KEYS).join(name)
}

pub async fn open_stores(data_dir: &Path, device: &DeviceId) -> anyhow::Result<StoreConfig> {
    let keys = keys_of(data_dir, device);
    let open = async {
        for store in STORES {
            open_private(&keys.join(store))?;
        }
        let config = SqliteStoreConfig::new(&keys).pool_max_size(4);
        anyhow::Ok(
            StoreConfig::new(CrossProcessLockConfig::SingleProcess)
                .state_store(SqliteStateStore::open_with_config(&config).await?)
                .crypto_store(SqliteCryptoStore::open_with_config(&config).await?),
        )
    };
    open.await.with_context(|| unusable_keys(data_dir))
}

pub fn unusable_keys(data_dir: &Path) -> String {
    format!(
        "cannot open the encryption keys. Make room if the disk is full; otherwise delete {} to \
         log in as a new device, which keeps every game",
        data_dir.join(KEYS).display()
    )
}

/// Copies these files from one data folder to another, while the bot may be running.
pub fn back_up(from: &Path, to: &Path) -> anyhow::Result<()> {
    if let Some(session) = Session::load(from)? {
        let (source, copy) = (keys_of(from, &session.device_id), keys_of(to, &session.device_id));
        session.save(to)?;
        for store in STORES.into_iter().filter(|store| source.join(store).exists()) {
            copy_database(&source.join(store), &copy.join(store))?;
        }
        if !source.exists() {
            fs::remove_dir(copy)?;
        }
    }
    if let Some(key) = read_if_any(&from.join(RECOVERY_KEY))? {
        write_private(&to.join(RECOVERY_KEY), &key)?;
    }
    Ok(())
}

pub fn read_if_any(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
