//! Matrix's part of the data folder: the session, the recovery key, and each device's keys.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use matrix_sdk::config::StoreConfig;
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::ruma::{DeviceId, OwnedDeviceId, OwnedUserId};
use matrix_sdk::{SqliteCryptoStore, SqliteStateStore, SqliteStoreConfig};
use serde::{Deserialize, Serialize};

use crate::disk::{self, KEYS, SESSION, copy_database, create_private_folder, write_private};
use crate::matrix::Secret;
use crate::text;

pub const RECOVERY_KEY: &str = "recovery-key";
const STATE: &str = "matrix-sdk-state.sqlite3";
const CRYPTO: &str = "matrix-sdk-crypto.sqlite3";
/// The state first: in a backup, the keys are then no older than the token that acknowledges them.
const STORES: [&str; 2] = [STATE, CRYPTO];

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
        let bytes = read_if_any(&path).map_err(|error| unusable(&path, &error))?;
        Ok(bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()))
    }

    /// Also makes room for this device's keys, and deletes those of any other.
    pub fn save(&self, data_dir: &Path) -> anyhow::Result<()> {
        let save = || -> io::Result<()> {
            let keys = keys_of(data_dir, &self.device_id);
            create_private_folder(&data_dir.join(KEYS))?;
            create_private_folder(&keys)?;
            disk::sync_name(&keys)?;
            write_private(&data_dir.join(SESSION), &serde_json::to_vec_pretty(self)?)?;
            let others = fs::read_dir(data_dir.join(KEYS))?.flatten().map(|entry| entry.path());
            others.filter(|path| path.is_dir() && *path != keys).try_for_each(fs::remove_dir_all)
        };
        save().map_err(|error| unusable(data_dir, &error))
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
        for store in STORES.into_iter().filter(|store| !keys.join(store).exists()) {
            disk::open_private(&keys.join(store))?;
        }
        let config = SqliteStoreConfig::new(&keys).pool_max_size(4);
        // The keys first, so that a state with no keys is never a crash's doing.
        anyhow::Ok(
            StoreConfig::new(CrossProcessLockConfig::SingleProcess)
                .crypto_store(SqliteCryptoStore::open_with_config(&config).await?)
                .state_store(SqliteStateStore::open_with_config(&config).await?),
        )
    };
    open.await.with_context(|| unusable_keys(data_dir))
}

/// Refuses a session or keys that are damaged or cannot be written. Call it before the stores open.
pub fn examine_keys(data_dir: &Path) -> anyhow::Result<()> {
    let Some(session) = Session::load(data_dir)? else { return Ok(()) };
    let keys = keys_of(data_dir, &session.device_id);
    match disk::try_writing(&keys, 0) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        tried => tried.map_err(|error| unusable(&keys, &error))?,
    }
    let mut has_state = false;
    for store in STORES.map(|store| keys.join(store)) {
        disk::try_writing_database(&store).map_err(|(file, error)| unusable(&file, &error))?;
        let mut verify = || match disk::has_content(&store)? {
            true => {
                has_state = true;
                disk::verify_database(&disk::read_database(&store)?)
            }
            // The SDK would make new keys for the old device, which no client accepts.
            false if has_state => Err(io::Error::new(ErrorKind::InvalidData, "nothing is there")),
            false => Ok(()),
        };
        verify().map_err(|error| match error.kind() {
            ErrorKind::InvalidData => anyhow!(
                "{} is damaged ({error}). Delete {} to log in as a new device, which keeps every game",
                store.display(),
                data_dir.join(KEYS).display()
            ),
            _ => unusable(&store, &error),
        })?;
    }
    Ok(())
}

/// The key that the bot saved, or that the host put there.
pub fn recovery_key(data_dir: &Path) -> anyhow::Result<Option<Secret>> {
    let path = data_dir.join(RECOVERY_KEY);
    let bytes = read_if_any(&path).map_err(|error| unusable(&path, &error))?.unwrap_or_default();
    let key = text::decode(&bytes).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Some(key.trim()).filter(|key| !key.is_empty()).map(|key| Secret::new(key.to_owned())))
}

fn unusable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot use {}: {error}. {}", path.display(), disk::remedy(error))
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

fn read_if_any(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
